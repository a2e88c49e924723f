#pragma once

#include "core/rules/point.h"
#include "core/rules/stone.h"
#include "core/rules/variant.h"

#include <array>
#include <vector>

namespace wuzi {

/// Stones on a square grid. It knows no rules.
class Board {
public:
    /// Throws std::out_of_range unless the size is from minBoardSize to maxBoardSize.
    explicit Board(int size = defaultBoardSize);

    int size() const { return m_size; }
    Point centre() const { return {m_size / 2, m_size / 2}; }
    bool contains(Point point) const
    {
        return point.column >= 0 && point.column < m_size && point.row >= 0 && point.row < m_size;
    }
    /// The point of the board that is closest to `point`.
    Point nearest(Point point) const;
    /// Every point, by column and then by row.
    std::vector<Point> points() const;

    /// Stone::None for an empty point, and for one off the board.
    Stone at(Point point) const { return contains(point) ? m_stones[indexOf(point)] : Stone::None; }
    /// False off the board.
    bool isVacant(Point point) const { return contains(point) && at(point) == Stone::None; }
    /// Stone::None clears the point. A point off the board is ignored.
    void set(Point point, Stone stone);

    int stoneCount() const { return m_stoneCount; }
    bool isFull() const { return m_stoneCount == m_size * m_size; }

    bool operator==(const Board&) const = default;

private:
    static int indexOf(Point point) { return point.row * maxBoardSize + point.column; }

    int m_size;
    int m_stoneCount = 0;
    std::array<Stone, maxBoardSize * maxBoardSize> m_stones{};
};

} // namespace wuzi
