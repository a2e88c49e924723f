#pragma once

#include <QDate>
#include <QWidget>

namespace wuzi {

/// A figure over time, as a line with its least and its greatest value and its first and last date.
class TrendChart : public QWidget {
public:
    using Readings = QList<std::pair<QDate, int>>;

    /// `readings` are in order of date, and not empty.
    TrendChart(Readings readings, QWidget* parent);

    QSize sizeHint() const override { return QSize(12, 5) * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return QSize(8, 5) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Readings m_readings;
};

} // namespace wuzi
