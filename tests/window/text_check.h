#pragma once

#include <QAbstractButton>
#include <QAccessible>
#include <QLabel>
#include <QScrollArea>

namespace wuzi::test {

inline QString textOfWidget(const QWidget* widget)
{
    const auto* label = qobject_cast<const QLabel*>(widget);
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    if (label)
        return label->text();
    // A tool button here paints its own text, and cuts it short if it must.
    return button && !button->inherits("QToolButton") ? button->text() : QString();
}

inline bool hasRoomForText(const QWidget* widget)
{
    const auto* label = qobject_cast<const QLabel*>(widget);
    if (label && label->wordWrap())
        return label->heightForWidth(label->width()) <= label->height();
    const QSize needed = widget->fontMetrics().size(Qt::TextShowMnemonic, textOfWidget(widget));
    return needed.width() <= widget->width() && needed.height() <= widget->height();
}

/// A scrolling column may run on below its edge, but not beside it.
inline bool isInsideItsParents(const QWidget* widget)
{
    for (const QWidget* part = widget; !part->isWindow(); part = part->parentWidget()) {
        const QWidget* parent = part->parentWidget();
        const bool scrolls = qobject_cast<const QScrollArea*>(parent->parentWidget()) != nullptr;
        if (scrolls ? part->width() > parent->width() : !parent->rect().contains(part->geometry()))
            return false;
    }
    return true;
}

/// The texts of `window` that are cut off or lie on another, and the controls that a screen reader cannot
/// name.
inline QStringList faultsOfText(const QWidget& window)
{
    QStringList faults;
    QList<std::pair<QString, QRegion>> drawn;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
        const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(widget);
        if (isControl && spoken->text(QAccessible::Name).isEmpty() &&
            spoken->relations(QAccessible::Label).isEmpty())
            faults << QString("nameless ") + widget->metaObject()->className();
        const QString text = textOfWidget(widget);
        if (text.isEmpty())
            continue;
        if (!hasRoomForText(widget) || !isInsideItsParents(widget))
            faults << "cut off: " + text;
        const QRegion region = widget->visibleRegion().translated(widget->mapTo(&window, QPoint()));
        for (const auto& [otherText, other] : std::as_const(drawn)) {
            if (region.intersects(other))
                faults << "overlap: " + text + " / " + otherText;
        }
        drawn.emplaceBack(text, region);
    }
    return faults;
}

} // namespace wuzi::test
