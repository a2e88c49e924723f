#pragma once

#include "core/engine/board/lines.h"

#include <vector>

namespace wuzi::engine {

/// Numbers the ways in which the four points on each side of a point can be filled. A line and its mirror
/// image have one number.
class LinePatterns {
public:
    static constexpr int reach = 4;
    /// Each point is vacant, black or white, until the edge.
    static constexpr int halfCount = 1 + 3 + 9 + 27 + 81;
    static constexpr int count = halfCount * (halfCount + 1) / 2;

    struct Line {
        /// The numbers of the two sides, below halfCount.
        std::array<std::uint8_t, 2> halves;
        /// The same line with the colours exchanged.
        std::uint16_t reversed;
    };

    /// Built on first use.
    static const LinePatterns& get();

    std::uint16_t indexOf(Window window) const { return m_indices[keyOf(window)]; }
    const Line& operator[](int index) const { return m_lines[index]; }

private:
    LinePatterns();

    /// The contents of the points in reach, without the centre.
    static unsigned keyOf(Window window)
    {
        return (window >> windowShift(-reach) & 0xff) | (window >> (windowShift(1) - 8) & 0xff00);
    }

    std::array<std::uint16_t, 1 << 4 * reach> m_indices{};
    std::array<Line, count> m_lines{};
};

} // namespace wuzi::engine
