#include "ui/analyse/table/evaluation_bar.h"

#include "ui/kit/widget_style.h"

#include <QPainter>
#include <QPainterPath>

namespace wuzi {

EvaluationBar::EvaluationBar(QWidget* parent) : QWidget(parent)
{
    setFixedHeight(fontMetrics().height());
    setMaximumWidth(16 * fontMetrics().height());
}

void EvaluationBar::setChances(std::optional<double> blackShare, double drawChance)
{
    m_blackShare = blackShare;
    m_drawChance = drawChance;
    update();
}

void EvaluationBar::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF bar = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainterPath outline;
    outline.addRoundedRect(bar, 5, 5);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_blackShare) {
        const Theme& theme = Theme::of(palette());
        for (const auto& [end, colour] : {std::pair(1.0, theme.whiteSide),
                                          {*m_blackShare + m_drawChance / 2, theme.betweenSides},
                                          {*m_blackShare - m_drawChance / 2, theme.blackSide}}) {
            painter.setClipRect(QRectF(0, 0, width() * end, height()));
            painter.fillPath(outline, colour);
        }
        painter.setClipping(false);
    }
    // Without a value it is only hinted at, since an empty bar would look like a win for White.
    painter.setPen(QPen(Theme::of(palette()).betweenSides, 1, m_blackShare ? Qt::SolidLine : Qt::DotLine));
    painter.drawPath(outline);
    if (!m_blackShare)
        painter.drawText(bar, Qt::AlignCenter, "?");
    else
        painter.drawLine(QLineF(bar.center().x(), bar.top(), bar.center().x(), bar.bottom()));
}

} // namespace wuzi
