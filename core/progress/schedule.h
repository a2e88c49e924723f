#pragma once

#include <QDate>

namespace wuzi {

/// When something that is being learned comes back: a day after a miss, and then after 3, 7, 21 and 60 days.
struct Schedule {
    /// Whether it has been solved after the longest wait, and comes back no more.
    bool isLearned() const { return !due.isValid(); }
    bool isDueOn(QDate today) const { return !isLearned() && due <= today; }
    Schedule after(bool isSolved, QDate today) const;

    QDate due{};
    /// How often in a row it has been solved since it last failed.
    int solved = 0;

    bool operator==(const Schedule&) const = default;
};

} // namespace wuzi
