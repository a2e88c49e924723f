#pragma once

#include "core/study/stored_review.h"

namespace wuzi {

/// How a line of a record is about to change.
struct LineChange {
    NodeId end = NodeId::Root;
    /// The moves before this one are another line's too, and are left alone.
    std::size_t firstOwnMove = 0;
    /// So many of the first moves stay.
    std::size_t keptMoves = 0;
    /// Whether the opening's steps stay.
    bool areStepsAlike = true;
};

/// What a review says of a kept move is about positions that stay, so it holds, but for where the game
/// turned and for an opening whose steps change. Its variations may run along moves that change, so all
/// are taken out. Those that hold are returned, for addReviewLines() after the change.
std::vector<ReviewLine> cutBackReview(GameRecord& record, const LineChange& change);

} // namespace wuzi
