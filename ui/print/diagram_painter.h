#pragma once

#include "ui/board/board_geometry.h"
#include "ui/print/diagram.h"

class QPainter;

namespace wuzi {

/// The one painter of diagrams, for pictures, pages and printers. It draws in lines and text, but for the
/// wood.
class DiagramPainter {
public:
    explicit DiagramPainter(DiagramStyle style);

    /// As large as fits, in the middle of `place`.
    void paint(QPainter& painter, const QRectF& place, const Diagram& diagram) const;

private:
    /// The part of a board that is shown, in the units of `geometry`.
    struct View {
        BoardGeometry geometry;
        QRect region;
        /// What the cells of the region cover.
        QRectF cells;
    };

    void paintGrid(QPainter& painter, const View& view) const;
    void paintCoordinates(QPainter& painter, const View& view) const;
    void paintStone(QPainter& painter, const QRectF& cell, Stone colour) const;
    void paintMark(QPainter& painter, const View& view, BoardMark mark, Stone stoneBelow) const;

    DiagramStyle m_style;
    BoardTheme m_theme;
    QImage m_ground;
};

} // namespace wuzi
