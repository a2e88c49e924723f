#pragma once

#include "core/engine/board/cell.h"

namespace wuzi::engine {

/// What a point holds in a line bitboard.
enum Content : std::uint8_t { Vacant, BlackStone, WhiteStone, Wall };

constexpr Content stoneOf(Side side)
{
    return static_cast<Content>(side + 1);
}

/// No rule looks further along a line than this.
inline constexpr int maxReach = 5;

/// The contents of a line around a point, two bits each, starting maxReach points before it.
using Window = std::uint64_t;

constexpr int windowShift(int offset)
{
    return 2 * (offset + maxReach);
}

constexpr Content contentAt(Window window, int offset)
{
    return static_cast<Content>(window >> windowShift(offset) & Wall);
}

/// `window` with a stone on the vacant point at `offset` from its centre.
constexpr Window withStone(Window window, int offset, Side side)
{
    return window | Window{stoneOf(side)} << windowShift(offset);
}

/// Every row, column and diagonal as one word, with walls beyond the edges.
class Lines {
public:
    explicit Lines(int size)
    {
        for (auto& words : m_words)
            words.fill(~std::uint64_t{0});
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column)
                toggle(cellOf({column, row}), Wall);
        }
    }

    /// Puts `content` on a vacant cell, or takes it off again.
    void toggle(Cell cell, Content content)
    {
        for (int direction = 0; direction < directionCount; ++direction) {
            m_words[direction][lineOf(cell, direction)] ^= std::uint64_t{content}
                                                           << windowShift(placeOf(cell, direction));
        }
    }

    std::uint64_t word(Cell cell, int direction) const { return m_words[direction][lineOf(cell, direction)]; }
    Window window(Cell cell, int direction) const
    {
        return word(cell, direction) >> 2 * placeOf(cell, direction);
    }

    /// Which of the parallel lines in `direction` the cell is on.
    static int lineOf(Cell cell, int direction)
    {
        const auto [column, row] = pointOf(cell);
        switch (direction) {
        case 0: return row;
        case 1: return column;
        case 2: return column - row + maxBoardSize - 1;
        default: return column + row;
        }
    }
    /// How far along that line it is.
    static int placeOf(Cell cell, int direction)
    {
        return direction == 1 ? pointOf(cell).row : pointOf(cell).column;
    }

private:
    static_assert(2 * (maxBoardSize + 2 * maxReach) <= 64);

    std::array<std::array<std::uint64_t, 2 * maxBoardSize - 1>, directionCount> m_words;
};

} // namespace wuzi::engine
