#pragma once

#include <QWidget>

#include <optional>

namespace wuzi {

/// Black's share of the win chance, from the left, against White's.
class EvaluationBar : public QWidget {
public:
    explicit EvaluationBar(QWidget* parent);

    /// Empty while nothing is known.
    void setBlackChance(std::optional<double> chance);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<double> m_blackChance;
};

} // namespace wuzi
