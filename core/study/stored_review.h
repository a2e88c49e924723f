#pragma once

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

/// Takes out what a review has added to the node, and nothing else.
void removeReview(GameTree& tree, NodeId node);

/// The user's "!" or "?", which no review replaces.
QString ownMark(const GameTree& tree, NodeId node);
void setOwnMark(GameTree& tree, NodeId node, const QString& mark);

/// The comment of `node` without what a review has added to it.
QString ownComment(const GameTree& tree, NodeId node);

} // namespace wuzi
