#include "ui/analyse/widgets/evaluation_bar.h"

#include "ui/kit/widget_style.h"

#include <QPainter>
#include <QPainterPath>

namespace wuzi {

EvaluationBar::EvaluationBar(QWidget* parent) : QWidget(parent)
{
    setFixedHeight(fontMetrics().height());
}

void EvaluationBar::setBlackChance(std::optional<double> chance)
{
    m_blackChance = chance;
    update();
}

void EvaluationBar::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF bar = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainterPath outline;
    outline.addRoundedRect(bar, 5, 5);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_blackChance) {
        painter.fillPath(outline, Theme::of(palette()).whiteSide);
        painter.setClipRect(QRectF(0, 0, width() * *m_blackChance, height()));
        painter.fillPath(outline, Theme::of(palette()).blackSide);
        painter.setClipping(false);
    }
    painter.setPen(Theme::of(palette()).betweenSides);
    painter.drawPath(outline);
    painter.drawLine(QLineF(bar.center().x(), bar.top(), bar.center().x(), bar.bottom()));
}

} // namespace wuzi
