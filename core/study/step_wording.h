#pragma once

#include "core/study/review.h"

#include <QCoreApplication>

namespace wuzi {

/// What the review says of the steps of an opening.
class StepWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::StepWording)

public:
    /// Of a protocol's stone, and of the steps that go with it.
    static QString explanation(const ReviewedMove& reviewed, Stone viewer);
    static QString step(const ReviewedStep& step, Stone viewer);
    /// "i7 99%, i6 54% and g7 49%".
    static QString chances(const std::vector<RatedMove>& moves);

private:
    /// Where the player held the other colour at the time, the name says which one they ended with.
    static QString player(const ReviewedStep& step, Stone viewer);
    static QString verdict(Verdict verdict);
    static QString deed(const TakenStep& step, const std::vector<OpeningAct>& acts);
};

} // namespace wuzi
