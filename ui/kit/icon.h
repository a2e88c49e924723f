#pragma once

#include <QColor>
#include <QRect>

class QPainter;

namespace wuzi {

/// Each is a line drawing in resources/icons.
enum class Icon : std::uint8_t {
    None,
    Stones,
    Cap,
    Target,
    Lens,
    Folder,
    Person,
    People,
    Sliders,
    Computer,
    Network,
    Undo,
    Bulb,
    Equal,
    Flag,
    First,
    Previous,
    Next,
    Last,
    Up,
    Down,
    Tick,
    Cross,
    Plus,
    Play,
    Pause,
    File
};

/// The drawing of that name in resources/icons, in the largest square that `place` holds. An invalid `colour`
/// leaves it its own.
void paintDrawing(QPainter& painter, const QRect& place, const QString& name, const QColor& colour = {});
/// In the largest square that `place` holds.
void paintIcon(QPainter& painter, const QRect& place, Icon icon, const QColor& colour);

} // namespace wuzi
