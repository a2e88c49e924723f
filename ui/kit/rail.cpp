#include "ui/kit/rail.h"

#include "ui/kit/elision.h"
#include "ui/kit/widget_style.h"

#include <QAction>
#include <QPainter>
#include <QToolButton>

namespace wuzi {
namespace {

class RailButton : public QToolButton {
public:
    RailButton(QAction* action, Icon icon, QWidget* parent) : QToolButton(parent), m_icon(icon)
    {
        setDefaultAction(action);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setTextSize(this, TextSize::Small);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().height() * 9 / 2, fontMetrics().height() * 15 / 4};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        if (isChecked() || (underMouse() && isEnabled()))
            paintRounded(painter, rect(), isChecked() ? theme.accentTint : theme.line, Qt::NoPen,
                         cornerRadius);
        if (hasFocus())
            paintRounded(painter, rect(), Qt::NoBrush, QPen(theme.accent, 2), cornerRadius);
        QColor ink = isChecked() ? theme.accent : theme.quietInk;
        if (!isEnabled())
            ink = palette().color(QPalette::WindowText);
        QFont style = font();
        style.setBold(isChecked());
        painter.setFont(style);
        painter.setPen(ink);
        painter.drawText(
            rect().adjusted(0, height() * 3 / 5, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
            elided(painter.fontMetrics(), defaultAction()->iconText(), Qt::ElideRight, width() - 2));
        paintIcon(painter, {0, height() / 7, width(), height() * 2 / 5}, m_icon, ink);
    }

private:
    Icon m_icon;
};

} // namespace

Rail::Rail(QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacingStep / 2, spacingStep, spacingStep / 2, spacingStep);
    column->setSpacing(spacingStep / 2);
}

void Rail::addEntry(QAction* action, Icon icon)
{
    layout()->addWidget(new RailButton(action, icon, this));
}

void Rail::addGap()
{
    static_cast<QBoxLayout*>(layout())->addStretch();
}

void Rail::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), Theme::of(palette()).frame);
}

} // namespace wuzi
