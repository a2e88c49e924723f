#include "ui/board/mark_painter.h"

#include "ui/board/stone_sprite.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace wuzi {
namespace {

/// Signal colours that show on either stone, whatever the theme's own accent is.
constexpr QRgb accentOnBlack = 0xFF7A66;
constexpr QRgb accentOnWhite = 0xD22D1E;

/// Dark enough for white text.
constexpr QRgb bestBadge = 0x17703A;
constexpr QRgb otherBadge = 0x4A6484;
constexpr QRgb losingBadge = 0xA5362B;

void drawBadge(QPainter& painter, const BoardMark& mark, QPointF centre, double cell)
{
    const bool isProof = mark.shape == BoardMark::Shape::Proof;
    const double reach = cell * (isProof ? 0.41 : 0.44);
    const double corner = isProof ? cell * 0.06 : reach;
    painter.setPen(mark.isAccented ? QPen(Qt::white, cell * 0.04) : QPen(Qt::NoPen));
    const QRgb plain = mark.isAdverse ? losingBadge : otherBadge;
    painter.setBrush(QColor(mark.isAccented ? bestBadge : plain));
    painter.drawRoundedRect(QRectF(centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)), corner,
                            corner);
}

QColor markColour(const BoardMark& mark, Stone ground, const BoardTheme& theme)
{
    if (mark.isChance && ground == Stone::None)
        return theme.chance();
    switch (ground) {
    case Stone::Black: return mark.isAccented ? QColor(accentOnBlack) : Qt::white;
    case Stone::White: return mark.isAccented ? QColor(accentOnWhite) : Qt::black;
    case Stone::None: break;
    }
    return mark.isAccented ? theme.accent : theme.ink;
}

// The shapes below are drawn around the origin, in a cell one unit wide.

void drawOutline(QPainter& painter, QLineF line)
{
    constexpr double radius = stoneRadius + 0.05;
    painter.rotate(-line.angle());
    painter.drawRoundedRect(QRectF(-radius, -radius, line.length() + 2 * radius, 2 * radius), radius, radius);
}

void drawCursor(QPainter& painter, const BoardTheme& theme)
{
    // The halo keeps the corners visible over stones and pictures.
    const QColor halo = theme.cursor.lightness() > 150 ? QColor(0, 0, 0, 150) : QColor(255, 255, 255, 200);
    const double width = theme.isHighContrast ? 0.11 : 0.06;
    for (const QPen& pen : {QPen(halo, width + 0.05), QPen(theme.cursor, width)}) {
        painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (int corner = 0; corner < 4; ++corner) {
            painter.drawPolyline(QPolygonF({{0.24, 0.48}, {0.48, 0.48}, {0.48, 0.24}}));
            painter.rotate(90);
        }
    }
}

void drawShape(QPainter& painter, const BoardMark& mark, const QColor& colour, const BoardTheme& theme)
{
    using Shape = BoardMark::Shape;
    painter.setPen(
        QPen(colour, theme.isHighContrast ? 0.1 : 0.065, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (mark.shape) {
    case Shape::Circle: painter.drawEllipse(QPointF(), 0.28, 0.28); break;
    case Shape::Ring: painter.drawEllipse(QPointF(), 0.13, 0.13); break;
    case Shape::Square: painter.drawRect(QRectF(-0.23, -0.23, 0.46, 0.46)); break;
    case Shape::Triangle: painter.drawPolygon(QPolygonF({{0, -0.3}, {0.27, 0.18}, {-0.27, 0.18}})); break;
    case Shape::Cross:
        painter.drawLines(QList<QLineF>{{-0.19, -0.19, 0.19, 0.19}, {-0.19, 0.19, 0.19, -0.19}});
        break;
    case Shape::Dot:
        painter.setPen(mark.stone == Stone::None ? QPen(Qt::NoPen) : QPen(QColor(0, 0, 0, 110), 0.02));
        painter.setBrush(mark.stone == Stone::None ? colour : markColour({}, opponent(mark.stone), theme));
        painter.drawEllipse(QPointF(), 0.13, 0.13);
        break;
    case Shape::Outline:
        drawOutline(painter,
                    QLineF(0, 0, mark.end.column - mark.point.column, mark.point.row - mark.end.row));
        break;
    case Shape::Cursor: drawCursor(painter, theme); break;
    case Shape::Shade:
    case Shape::Estimate:
    case Shape::Proof:
    case Shape::Ghost:
    case Shape::Text: break;
    }
}

void drawMarkText(QPainter& painter, const BoardMark& mark, const QColor& colour, const QRect& cell)
{
    constexpr qsizetype maxLength = 4;
    const QString text = mark.text.simplified().left(maxLength);
    // A Chinese character is as wide as two digits.
    const auto width =
        text.size() + std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2E80; });
    QFont font = painter.font();
    font.setPixelSize(std::max(
        5,
        qRound(cell.width() * std::min(0.44, (mark.shape == BoardMark::Shape::Text ? 1.12 : 0.96) / width))));
    font.setBold(mark.isAccented);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

void drawMark(QPainter& painter, const BoardMark& mark, Stone stoneBelow, const BoardGeometry& geometry,
              const BoardTheme& theme)
{
    using Shape = BoardMark::Shape;
    const QPointF centre = geometry.centreOf(mark.point);
    const double cell = geometry.spacing();
    if (mark.shape == Shape::Shade) {
        constexpr QRgb allowedTint = qRgba(60, 200, 120, 70);
        QPainterPath area;
        area.addRect(geometry.cellOf(mark.point));
        if (stoneBelow != Stone::None)
            area.addEllipse(centre, cell * stoneRadius, cell * stoneRadius);
        painter.fillPath(area, QColor::fromRgba(allowedTint));
        return;
    }
    Stone ground = mark.shape == Shape::Outline ? Stone::None : stoneBelow;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isBadge = mark.shape == Shape::Estimate || mark.shape == Shape::Proof;
    if (isBadge) {
        drawBadge(painter, mark, centre, cell);
    } else if (mark.shape == Shape::Ghost) {
        painter.setOpacity(mark.text.isEmpty() ? 0.5 : 0.7);
        drawStone(painter, centre, cell * stoneRadius, mark.stone, theme.isHighContrast);
        painter.setOpacity(1);
        ground = mark.stone;
    } else if (!mark.text.isEmpty() && ground == Stone::None) {
        // Keeps the grid from striking the text through.
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.surface);
        painter.drawEllipse(centre, cell * 0.36, cell * 0.36);
    }
    const QColor colour = isBadge ? Qt::white : markColour(mark, ground, theme);
    if (!mark.text.isEmpty())
        drawMarkText(painter, mark, colour, geometry.cellOf(mark.point));
    painter.translate(centre);
    painter.scale(cell, cell);
    drawShape(painter, mark, colour, theme);
    painter.restore();
}

} // namespace wuzi
