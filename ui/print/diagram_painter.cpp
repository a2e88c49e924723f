#include "ui/print/diagram_painter.h"

#include "ui/board/board_surface.h"
#include "ui/board/mark_painter.h"
#include "ui/board/stone_sprite.h"
#include "ui/print/sheet.h"

#include <QPainter>

namespace wuzi {
namespace {

/// Large, so that whole numbers are fine enough for fonts and cells.
constexpr int boardUnits = 3000;
constexpr int groundPixels = 600;

BoardTheme blackAndWhite()
{
    return {.surface = Qt::white, .ink = Qt::black, .accent = Qt::black};
}

/// By the height of the digits and not of the line, so that a number sits in the middle of its stone.
void writeCentred(QPainter& painter, QPointF centre, const QString& text)
{
    const QFontMetricsF metrics(painter.font());
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
}

void paintNumber(QPainter& painter, const QRectF& cell, int number, Stone colour)
{
    const QString text = QString::number(number);
    constexpr std::array sizeByDigits{0.62, 0.54, 0.4, 0.3};
    painter.setFont(sheetFont(cell.width() * sizeByDigits.at(text.size() - 1)));
    painter.setPen(colour == Stone::Black ? Qt::white : Qt::black);
    writeCentred(painter, cell.center(), text);
}

} // namespace

DiagramPainter::DiagramPainter(DiagramStyle style)
    : m_style(std::move(style)),
      m_theme(m_style.theme.value_or(blackAndWhite())),
      m_ground(m_style.theme ? renderGround(groundPixels, m_theme) : QImage())
{
}

void DiagramPainter::paint(QPainter& painter, const QRectF& place, const Diagram& diagram) const
{
    const Board& board = diagram.board;
    View view{{{boardUnits, boardUnits}, board.size(), false}, diagram.region(m_style), {}};
    const double cell = view.geometry.spacing();
    view.cells = {view.geometry.cellsRect().topLeft() + QPointF(view.region.topLeft()) * cell,
                  QSizeF(view.region.size()) * cell};
    // Coordinates stand at the left and below. Wood has a rim all around.
    const double forCoordinates = cell * (m_style.showsCoordinates ? 0.8 : 0.15);
    const double rim = m_style.theme ? forCoordinates : cell * 0.15;
    const QRectF whole = view.cells.marginsAdded({forCoordinates, rim, rim, forCoordinates});

    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const double scale = std::min(place.width(), place.height()) / whole.width();
    painter.translate(place.center());
    painter.scale(scale, scale);
    painter.translate(-whole.center());
    if (m_style.theme)
        painter.drawImage(whole, m_ground);
    paintGrid(painter, view);
    if (m_style.showsCoordinates)
        paintCoordinates(painter, view);

    // From the top left, so that each stone covers the shadows of its neighbours.
    for (int row = board.size() - 1; row >= 0; --row) {
        for (int column = 0; column < board.size(); ++column) {
            if (const Point point{column, row}; !board.isVacant(point))
                paintStone(painter, view.geometry.cellOf(point), board.at(point));
        }
    }
    const BoardMarks marks = m_style.showsMarks ? diagram.marks : BoardMarks();
    for (const auto& [point, number] : diagram.numbers) {
        if (std::ranges::count(marks, point, &BoardMark::point) == 0)
            paintNumber(painter, view.geometry.cellOf(point), number, board.at(point));
    }
    for (const BoardMark& mark : marks)
        paintMark(painter, view, mark, board.at(mark.point));
    painter.restore();
}

void DiagramPainter::paintGrid(QPainter& painter, const View& view) const
{
    const BoardGeometry& geometry = view.geometry;
    const int last = geometry.boardSize() - 1;
    const QRectF grid(geometry.centreOf({0, last}), geometry.centreOf({last, 0}));
    // Where the board is cut, its lines run on for half a cell.
    const QRectF shown = grid & view.cells;
    const auto drawLine = [&](int index, const QLineF& line) {
        const bool isEdge = index == 0 || index == last;
        painter.setPen(QPen(m_theme.ink, geometry.spacing() * (isEdge ? 0.07 : 0.028)));
        painter.drawLine(line);
    };
    for (int column = view.region.left(); column <= view.region.right(); ++column) {
        const double x = grid.left() + column * geometry.spacing();
        drawLine(column, {x, shown.top(), x, shown.bottom()});
    }
    for (int row = view.region.top(); row <= view.region.bottom(); ++row) {
        const double y = grid.top() + row * geometry.spacing();
        drawLine(row, {shown.left(), y, shown.right(), y});
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.ink);
    for (const Point star : starPoints(geometry.boardSize())) {
        if (const double radius = geometry.spacing() * 0.11; view.cells.contains(geometry.centreOf(star)))
            painter.drawEllipse(geometry.centreOf(star), radius, radius);
    }
}

void DiagramPainter::paintCoordinates(QPainter& painter, const View& view) const
{
    const BoardGeometry& geometry = view.geometry;
    const double gap = geometry.spacing() * 0.4;
    painter.setFont(sheetFont(geometry.spacing() * 0.44));
    painter.setPen(m_theme.ink);
    for (int column = view.region.left(); column <= view.region.right(); ++column)
        writeCentred(painter, {geometry.centreOf({column, 0}).x(), view.cells.bottom() + gap * 0.8},
                     QChar(u'a' + column));
    for (int fromTop = view.region.top(); fromTop <= view.region.bottom(); ++fromTop) {
        const int row = geometry.boardSize() - 1 - fromTop;
        writeCentred(painter, {view.cells.left() - gap, geometry.centreOf({0, row}).y()},
                     QString::number(row + 1));
    }
}

void DiagramPainter::paintStone(QPainter& painter, const QRectF& cell, Stone colour) const
{
    const double radius = cell.width() * stoneRadius;
    if (m_style.theme)
        return drawStone(painter, cell.center(), radius, colour, m_theme.isHighContrast);
    painter.setPen(QPen(Qt::black, cell.width() * 0.045));
    painter.setBrush(colour == Stone::Black ? Qt::black : Qt::white);
    painter.drawEllipse(cell.center(), radius, radius);
}

void DiagramPainter::paintMark(QPainter& painter, const View& view, BoardMark mark, Stone stoneBelow) const
{
    mark.text = printableOnSheet(mark.text);
    mark.isAccented = mark.isAccented && m_style.theme;
    const QRectF cell = view.geometry.cellOf(mark.point);
    const bool isLetter = mark.shape == BoardMark::Shape::Text && mark.text.size() == 1;
    const bool isOutline = mark.shape == BoardMark::Shape::Outline;
    if (stoneBelow == Stone::None && !isOutline && (isLetter || !m_style.theme)) {
        // Keeps the grid from striking the mark through.
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme.surface);
        painter.drawEllipse(cell.center(), cell.width() * 0.42, cell.width() * 0.42);
    }
    painter.setFont(sheetFont(cell.width() * 0.68));
    if (!isLetter)
        return drawMark(painter, mark, stoneBelow, view.geometry, m_theme);
    const QColor onStone = stoneBelow == Stone::Black ? Qt::white : Qt::black;
    painter.setPen(stoneBelow == Stone::None ? m_theme.ink : onStone);
    writeCentred(painter, cell.center(), mark.text);
}

} // namespace wuzi
