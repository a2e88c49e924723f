#include "ui/board/thumbnail.h"

#include <QPainter>

namespace wuzi {
namespace {

constexpr int fewestThumbnailLines = 5;

/// A square of lines around the stones.
QRect linesAround(const Board& board)
{
    QRect stones;
    for (const Point point : board.points()) {
        if (!board.isVacant(point))
            stones |= QRect(point.column, point.row, 1, 1);
    }
    const int lines = std::clamp(std::max(stones.width(), stones.height()),
                                 std::min(fewestThumbnailLines, board.size()), board.size());
    const auto first = [&](int start, int length) {
        return std::clamp(start - (lines - length) / 2, 0, board.size() - lines);
    };
    return {first(stones.x(), stones.width()), first(stones.y(), stones.height()), lines, lines};
}

} // namespace

void paintThumbnail(QPainter& painter, const QRectF& square, const Board& board, const BoardTheme& theme)
{
    const QRect shown = linesAround(board);
    const double cell = square.width() / (shown.width() + 0.4);
    const QPointF origin = square.bottomLeft() + QPointF(0.7, -0.7) * cell;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(square, square.width() / 10, square.width() / 10);

    QColor ink = theme.ink;
    ink.setAlphaF(0.4F);
    painter.setPen(QPen(ink, 0.7));
    const double length = cell * (shown.width() - 1);
    for (int line = 0; line < shown.width(); ++line) {
        painter.drawLine(origin + QPointF(line * cell, 0), origin + QPointF(line * cell, -length));
        painter.drawLine(origin + QPointF(0, -line * cell), origin + QPointF(length, -line * cell));
    }
    for (const Point point : board.points()) {
        if (board.isVacant(point))
            continue;
        painter.setBrush(board.at(point) == Stone::Black ? Qt::black : Qt::white);
        painter.drawEllipse(origin + QPointF(point.column - shown.x(), shown.y() - point.row) * cell,
                            cell * 0.46, cell * 0.46);
    }
    painter.restore();
}

} // namespace wuzi
