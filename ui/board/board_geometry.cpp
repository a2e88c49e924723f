#include "ui/board/board_geometry.h"

#include <algorithm>
#include <cmath>

namespace wuzi {
namespace {

QRect centredSquare(QSize area, int side)
{
    return {(area.width() - side) / 2, (area.height() - side) / 2, side, side};
}

} // namespace

BoardGeometry::BoardGeometry(QSize area, int boardSize, bool hasCoordinates) : m_boardSize(boardSize)
{
    const int side = std::max(1, std::min(area.width(), area.height()));
    const double rim = side * (hasCoordinates ? 0.036 : 0.012);
    m_spacing = std::max(2, static_cast<int>((side - 2 * rim) / boardSize));
    m_lineWidth = std::max(1, qRound(side / 900.0));
    // A line is only centred in its cell if both are odd, or both even.
    if ((m_spacing - m_lineWidth) % 2 != 0)
        --m_spacing;
    m_boardRect = centredSquare(area, side);
    m_cellsRect = centredSquare(area, m_spacing * boardSize);
}

QRect BoardGeometry::cellOf(Point point) const
{
    return {m_cellsRect.left() + point.column * m_spacing,
            m_cellsRect.top() + (m_boardSize - 1 - point.row) * m_spacing, m_spacing, m_spacing};
}

std::optional<Point> BoardGeometry::pointAt(QPointF pixel) const
{
    if (!QRectF(m_boardRect).contains(pixel))
        return std::nullopt;
    const auto cellAt = [&](double offset) {
        return std::clamp(static_cast<int>(std::floor(offset / m_spacing)), 0, m_boardSize - 1);
    };
    return Point{cellAt(pixel.x() - m_cellsRect.left()),
                 m_boardSize - 1 - cellAt(pixel.y() - m_cellsRect.top())};
}

std::vector<Point> starPoints(int boardSize)
{
    std::vector<Point> stars;
    if (boardSize % 2 == 1)
        stars.push_back({boardSize / 2, boardSize / 2});
    if (boardSize >= 8) {
        const int low = boardSize >= 12 ? 3 : 2;
        const int high = boardSize - 1 - low;
        stars.insert(stars.end(), {{low, low}, {high, low}, {low, high}, {high, high}});
    }
    return stars;
}

} // namespace wuzi
