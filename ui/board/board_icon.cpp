#include "ui/board/board_icon.h"

#include "ui/board/board_theme.h"
#include "ui/board/stone_sprite.h"

#include <QPainter>

namespace wuzi {

QIcon boardIcon()
{
    const BoardTheme theme = BoardStyle().theme;
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.surface);
    painter.drawRoundedRect(4, 4, 120, 120, 20, 20);
    for (const int line : {38, 90}) {
        painter.fillRect(line - 1, 4, 2, 120, theme.ink);
        painter.fillRect(4, line - 1, 120, 2, theme.ink);
    }
    drawStone(painter, {38, 38}, 24, Stone::White);
    drawStone(painter, {90, 38}, 24, Stone::Black);
    drawStone(painter, {38, 90}, 24, Stone::Black);
    painter.end();
    return pixmap;
}

} // namespace wuzi
