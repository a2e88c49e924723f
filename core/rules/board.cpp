#include "core/rules/board.h"

#include <algorithm>
#include <stdexcept>

namespace wuzi {

Board::Board(int size) : m_size(size)
{
    if (size < minBoardSize || size > maxBoardSize)
        throw std::out_of_range("board size");
}

Point Board::nearest(Point point) const
{
    return {std::clamp(point.column, 0, m_size - 1), std::clamp(point.row, 0, m_size - 1)};
}

std::vector<Point> Board::points() const
{
    std::vector<Point> all;
    all.reserve(m_size * m_size);
    for (int column = 0; column < m_size; ++column) {
        for (int row = 0; row < m_size; ++row)
            all.push_back({column, row});
    }
    return all;
}

void Board::set(Point point, Stone stone)
{
    if (!contains(point))
        return;
    Stone& cell = m_stones[indexOf(point)];
    m_stoneCount += (stone != Stone::None ? 1 : 0) - (cell != Stone::None ? 1 : 0);
    cell = stone;
}

} // namespace wuzi
