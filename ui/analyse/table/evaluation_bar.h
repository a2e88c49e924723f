#pragma once

#include <QWidget>

#include <optional>

namespace wuzi {

/// From the left: Black's chance to win, that of a draw, and White's.
class EvaluationBar : public QWidget {
public:
    explicit EvaluationBar(QWidget* parent);

    /// Black's share of the point, in which a draw counts half; empty while nothing is known.
    void setChances(std::optional<double> blackShare, double drawChance = 0);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<double> m_blackShare;
    double m_drawChance = 0;
};

} // namespace wuzi
