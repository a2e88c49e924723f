#pragma once

#include "core/study/review.h"

#include <QAbstractSlider>

namespace wuzi {

/// Black's win chance through a game, with the errors marked. Its value is the number of moves made, so
/// that keys and screen readers treat it as any slider.
class ReviewGraph : public QAbstractSlider {
    Q_OBJECT

public:
    explicit ReviewGraph(QWidget* parent);

    /// A move to mark, in place of the errors.
    struct Dot {
        int index;
        bool isGood;
    };

    void setReview(const Review& review, std::vector<Dot> dots = {});

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF placeOf(int moves, double blackChance) const;
    void paintChances(QPainter& painter) const;
    void paintErrors(QPainter& painter) const;

    Review m_review;
    std::vector<Dot> m_dots;
};

} // namespace wuzi
