#pragma once

#include "core/rules/point.h"

#include <QRect>

#include <optional>
#include <vector>

namespace wuzi {

/// Where the board and its points lie in an area. All lengths are whole device pixels, so that lines stay
/// sharp and evenly spaced at any scale factor.
class BoardGeometry {
public:
    BoardGeometry() = default;
    BoardGeometry(QSize area, int boardSize, bool hasCoordinates);

    int boardSize() const { return m_boardSize; }
    /// The largest square in the middle of the area.
    QRect boardRect() const { return m_boardRect; }
    /// The square that the cells fill; the coordinates stand around it.
    QRect cellsRect() const { return m_cellsRect; }
    int spacing() const { return m_spacing; }
    int lineWidth() const { return m_lineWidth; }

    QRect cellOf(Point point) const;
    QPointF centreOf(Point point) const { return QRectF(cellOf(point)).center(); }
    /// The nearest point; empty outside the board.
    std::optional<Point> pointAt(QPointF pixel) const;

    bool operator==(const BoardGeometry&) const = default;

private:
    int m_boardSize = 0;
    int m_spacing = 1;
    int m_lineWidth = 1;
    QRect m_boardRect;
    QRect m_cellsRect;
};

std::vector<Point> starPoints(int boardSize);

} // namespace wuzi
