#include "ui/board/stone_sprite.h"

#include <QPainter>

namespace wuzi {

void drawStone(QPainter& painter, QPointF centre, double radius, Stone colour, bool isFlat)
{
    const bool isBlack = colour == Stone::Black;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (isFlat) {
        painter.setPen(QPen(Qt::black, radius * 0.16));
        painter.setBrush(isBlack ? Qt::black : Qt::white);
        painter.drawEllipse(centre, radius * 0.92, radius * 0.92);
        painter.restore();
        return;
    }
    painter.setPen(Qt::NoPen);
    QRadialGradient shadow(centre + QPointF(0.07, 0.11) * radius, radius * 1.12);
    shadow.setStops(
        {{0.72, QColor(25, 12, 0, 130)}, {0.88, QColor(25, 12, 0, 45)}, {1, QColor(25, 12, 0, 0)}});
    painter.setBrush(shadow);
    painter.drawEllipse(shadow.center(), shadow.radius(), shadow.radius());

    QRadialGradient body(centre - QPointF(0.36, 0.42) * radius, radius * 1.55);
    if (isBlack)
        body.setStops({{0, 0x6A6D73}, {0.22, 0x3C3E42}, {0.55, 0x1B1C1E}, {1, 0x08080A}});
    else
        body.setStops({{0, 0xFFFFFF}, {0.45, 0xF5F4F0}, {0.8, 0xDAD8D1}, {1, 0xB9B6AD}});
    painter.setBrush(body);
    painter.setPen(QPen(QColor(0, 0, 0, isBlack ? 120 : 45), radius * 0.03));
    painter.drawEllipse(centre, radius, radius);
    painter.restore();
}

QImage renderStone(int cellSize, Stone colour, bool isFlat)
{
    const int side = cellSize + 2 * (cellSize / 12 + 1);
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawStone(painter, QRectF(image.rect()).center(), cellSize * stoneRadius, colour, isFlat);
    return image;
}

} // namespace wuzi
