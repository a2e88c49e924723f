#pragma once

#include "core/engine/board/lines.h"

#include <algorithm>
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

    std::uint16_t indexOf(Window window) const
    {
        const int before = m_halvesBefore[keyOf(window, -reach)];
        const int after = m_halvesAfter[keyOf(window, 1)];
        const int higher = std::max(before, after);
        return static_cast<std::uint16_t>(higher * (higher + 1) / 2 + std::min(before, after));
    }
    const Line& operator[](int index) const { return m_lines[index]; }

private:
    LinePatterns();

    static constexpr int keyCount = 1 << 2 * reach;

    /// The contents of the points from `offset` on.
    static unsigned keyOf(Window window, int offset)
    {
        return window >> windowShift(offset) & (keyCount - 1);
    }

    // One table for whole windows would not stay in the processor's nearest cache.
    std::array<std::uint8_t, keyCount> m_halvesBefore{};
    std::array<std::uint8_t, keyCount> m_halvesAfter{};
    std::array<Line, count> m_lines{};
};

} // namespace wuzi::engine
