#pragma once

#include "core/record/review_notes.h"
#include "core/study/review.h"

namespace wuzi {

/// Writes the assessments into the record that was reviewed, in place of an earlier review: standard SGF
/// annotations and variations for any reader, and the assessments themselves for readReview().
/// The main line and the user's own comments and variations stay as they are, and so does an earlier
/// review's variation that the user has worked on, or that is not marked with reviewLineProperty.
void storeReview(GameRecord& record, const Review& review);

struct ReviewLine {
    NodeId from = NodeId::None;
    std::vector<Move> moves{};
};

/// Those of the two variations that a review gives the error at `node` which are still whole.
std::vector<ReviewLine> reviewLinesAt(const GameRecord& record, NodeId node);
/// Puts back what is missing of them.
void addReviewLines(GameRecord& record, const std::vector<ReviewLine>& lines);

/// Takes out the variations that the reviews at `nodes` have added, and so goes before removeReview(). They
/// are known by reviewLineProperty, or by their moves alone if the review is older than that mark. One stays
/// if the user has noted anything in it, shortened it, played on from it or made it the main line, and so
/// does the way to `spared`.
void removeReviewLines(GameRecord& record, const QList<NodeId>& nodes, NodeId spared = NodeId::Root);

/// The line to `end`, with the assessments that the record holds for it, turned as the board has been since.
Review readReview(const GameRecord& record, NodeId end);

/// readReview() for the main line.
Review readReview(const GameRecord& record);

} // namespace wuzi
