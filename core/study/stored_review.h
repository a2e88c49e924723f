#pragma once

#include "core/record/review_notes.h"
#include "core/study/review.h"

namespace wuzi {

/// Writes the assessments into the record that was reviewed, in place of an earlier review: standard SGF
/// annotations and variations for any reader, and the assessments themselves for readReview().
/// The main line and the user's own comments stay as they are.
void storeReview(GameRecord& record, const Review& review);

/// The line to `end`, with the assessments that the record holds for it, turned as the board has been since.
Review readReview(const GameRecord& record, NodeId end);

/// readReview() for the main line.
Review readReview(const GameRecord& record);

} // namespace wuzi
