#include "ui/practice/trend_chart.h"

#include "ui/kit/text_size.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace wuzi {

TrendChart::TrendChart(Readings readings, QWidget* parent) : QWidget(parent), m_readings(std::move(readings))
{
    constexpr qsizetype mostSpoken = 10;
    QStringList spoken;
    for (const auto& [date, value] : m_readings.last(std::min(mostSpoken, m_readings.size())))
        spoken << QLocale().toString(date, QLocale::ShortFormat) + ": " + QString::number(value);
    setAccessibleDescription(spoken.join(u'\n'));
}

void TrendChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    const int line = fontMetrics().height();
    const QRect plot = rect().adjusted(3 * line, line / 2, -spacingStep, -line * 3 / 2);
    const auto [least, most] = std::ranges::minmax(m_readings, {}, &std::pair<QDate, int>::second);
    const int range = most.second - least.second;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto heightOf = [&](int value) {
        return range == 0 ? plot.center().y()
                          : plot.bottom() - plot.height() * (value - least.second) / range;
    };
    for (const int value : QSet<int>{least.second, most.second}) {
        painter.setPen(theme.line);
        painter.drawLine(plot.left(), heightOf(value), plot.right(), heightOf(value));
        paintLine(painter, {0, heightOf(value) - line / 2, plot.left() - spacingStep, line},
                  QString::number(value), TextSize::Small, theme.quietInk, Qt::AlignRight | Qt::AlignVCenter);
    }
    const QRect dates(plot.left(), height() - line, plot.width(), line);
    const auto paintDate = [&](QDate date, Qt::Alignment side) {
        paintLine(painter, dates, QLocale().toString(date, QLocale::ShortFormat), TextSize::Small,
                  theme.quietInk, side);
    };
    paintDate(m_readings.last().first, Qt::AlignRight);
    if (m_readings.first().first != m_readings.last().first)
        paintDate(m_readings.first().first, Qt::AlignLeft);

    // The readings are evenly spaced, so that a long pause does not squeeze the rest together.
    QPolygonF curve;
    const double step = static_cast<double>(plot.width()) / std::max<qsizetype>(1, m_readings.size() - 1);
    for (qsizetype index = 0; index < m_readings.size(); ++index)
        curve << QPointF(plot.right() - step * (m_readings.size() - 1 - index),
                         heightOf(m_readings[index].second));
    painter.setPen(QPen(theme.accent, 2));
    painter.drawPolyline(curve);
    painter.setBrush(theme.accent);
    painter.drawEllipse(curve.last(), 3, 3);
}

} // namespace wuzi
