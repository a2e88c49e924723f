#include "ui/kit/rail.h"

#include "ui/kit/widget_style.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace wuzi {
namespace {

/// In a square from -10 to 10.
void paintRailIcon(QPainter& painter, Rail::Icon icon)
{
    switch (icon) {
    case Rail::Icon::Stones:
        painter.drawEllipse(QPointF(4, -4), 5, 5);
        painter.setBrush(painter.pen().color());
        painter.drawEllipse(QPointF(-4, 4), 5, 5);
        break;
    case Rail::Icon::Lens:
        painter.drawEllipse(QPointF(-2, -2), 6.5, 6.5);
        painter.drawLine(3, 3, 9, 9);
        break;
    case Rail::Icon::Book:
        for (const double side : {-1, 1})
            painter.drawPolygon(QPolygonF({{0, -5}, {9 * side, -8}, {9 * side, 5}, {0, 8}}));
        break;
    case Rail::Icon::Bulb:
        painter.drawEllipse(QPointF(0, -3), 6, 6);
        painter.drawLine(-3, 6, 3, 6);
        painter.drawLine(-2, 9, 2, 9);
        break;
    case Rail::Icon::List:
        for (const int row : {-6, 0, 6}) {
            painter.drawPoint(-8, row);
            painter.drawLine(-4, row, 8, row);
        }
        break;
    }
}

class RailButton : public QToolButton {
public:
    RailButton(QAction* action, Rail::Icon icon, QWidget* parent) : QToolButton(parent), m_icon(icon)
    {
        setDefaultAction(action);
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_Hover);
        setFont(scaledFont(font(), 0.9));
        setFixedSize(QSize(4, 4) * parent->fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor ground = palette().color(QPalette::Window);
        const QColor ink = palette().color(QPalette::WindowText);
        if (isChecked() || (underMouse() && isEnabled())) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(
                isChecked() ? blended(ground, palette().color(QPalette::Active, QPalette::Highlight), 0.25F)
                            : blended(ground, ink, 0.07F));
            painter.drawRoundedRect(rect(), 8, 8);
        }
        painter.setPen(ink);
        painter.drawText(rect().adjusted(0, height() * 3 / 5, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                         defaultAction()->iconText());
        painter.translate(width() / 2.0, height() * 0.36);
        painter.scale(height() / 60.0, height() / 60.0);
        painter.setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        paintRailIcon(painter, m_icon);
    }

private:
    Rail::Icon m_icon;
};

} // namespace

Rail::Rail(QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addStretch();
}

void Rail::addEntry(QAction* action, Icon icon)
{
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(column->count() - 1, new RailButton(action, icon, this));
}

} // namespace wuzi
