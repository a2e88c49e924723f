#include "ui/board/board_theme.h"

namespace wuzi {

QList<BoardTheme> BoardTheme::builtIn()
{
    return {
        {"wood", QT_TR_NOOP("&Light wood"), 0xE2B975, 0x4A3214, 0xD22D1E, 0x14509E, 1.0},
        {"walnut", QT_TR_NOOP("&Dark wood"), 0x8A5F3C, 0xF0DDBE, 0xFFC933, 0xA5E3FF, 1.3},
        {"paper", QT_TR_NOOP("&Paper"), 0xE6DFCE, 0x59544A, 0xC8281C, 0x14509E},
        {"jade", QT_TR_NOOP("&Jade"), 0x4F7D6B, 0xD9EBE0, 0xFFC933, 0xFFFFFF},
        {"contrast", QT_TR_NOOP("&High contrast"), 0xFFD21F, Qt::black, 0xC40000, 0x0018E0, 0, true},
    };
}

BoardTheme BoardTheme::fromPicture(const QImage& picture)
{
    const QColor average =
        picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    const bool isDark = qGray(average.rgb()) < 128 && average.alpha() > 128;
    BoardTheme theme = builtIn().at(isDark ? 1 : 0);
    theme.key = "picture";
    theme.surface = isDark ? QColor(0x505050) : QColor(0xD8D8D8);
    theme.picture = picture;
    return theme;
}

} // namespace wuzi
