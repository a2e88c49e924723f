#pragma once

#include "core/engine/opening/examiner.h"

#include <QWidget>

namespace wuzi {

/// Black's chance with each fifth move, as bars, the best first.
class FifthsChart : public QWidget {
    Q_OBJECT

public:
    explicit FifthsChart(QWidget* parent);

    /// The bar of the last of so many offers stands out, since White keeps that one.
    void setFifths(const std::vector<RatedMove>& fifths, int offers);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<RatedMove> m_fifths;
    int m_offers = 0;
};

} // namespace wuzi
