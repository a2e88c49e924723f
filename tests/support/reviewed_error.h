#pragma once

#include "core/record/move_text.h"
#include "core/study/stored_review.h"

namespace wuzi::test {

/// Stores a review in which the move of the main line at `index` loses to `reply`, and `best` was level.
inline void reviewAsError(GameRecord& record, int index, const QString& best, const QString& reply)
{
    Review review = readReview(record);
    review.moves.at(index).assessment =
        Assessment{{Score::estimate(0), readMoves(best).moves}, {Score::winIn(5), readMoves(reply).moves}};
    storeReview(record, review);
}

} // namespace wuzi::test
