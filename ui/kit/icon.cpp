#include "ui/kit/icon.h"

#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <array>

namespace wuzi {

void paintIcon(QPainter& painter, const QRect& place, Icon icon, const QColor& colour)
{
    static constexpr std::array names{"",       "stones",  "cap",      "target",  "lens",  "folder", "person",
                                      "people", "sliders", "computer", "network", "undo",  "bulb",   "equal",
                                      "flag",   "first",   "previous", "next",    "last",  "up",     "down",
                                      "tick",   "cross",   "plus",     "play",    "pause", "file"};
    static_assert(names.size() == static_cast<std::size_t>(Icon::File) + 1);
    if (icon != Icon::None)
        paintDrawing(painter, place, names[static_cast<std::size_t>(icon)], colour);
}

void paintDrawing(QPainter& painter, const QRect& place, const QString& name, const QColor& colour)
{
    const int side = std::min(place.width(), place.height());
    if (side <= 0)
        return;
    const double ratio = painter.device()->devicePixelRatioF();
    const QString path = QString(":/icons/%1.svg").arg(name);
    const QString key = QString("%1 %2 %3 %4").arg(path, colour.name()).arg(side).arg(ratio);
    QPixmap picture;
    QPixmapCache::find(key, &picture);
    if (picture.isNull()) {
        picture = QPixmap(QSize(side, side) * ratio);
        picture.fill(Qt::transparent);
        QPainter drawing(&picture);
        QSvgRenderer(path).render(&drawing);
        drawing.setCompositionMode(QPainter::CompositionMode_SourceIn);
        if (colour.isValid())
            drawing.fillRect(picture.rect(), colour);
        drawing.end();
        picture.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(place.x() + (place.width() - side) / 2, place.y() + (place.height() - side) / 2,
                       picture);
}

} // namespace wuzi
