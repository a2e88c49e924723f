#pragma once

#include "core/record/game_tree.h"

#include <QJsonObject>

#include <functional>

namespace wuzi {

/// Holds what a review has found at a move, and tells the review's notes there from the user's.
inline constexpr const char* reviewProperty = "WZR";
/// On each move that a review has added, which tells its variations from the user's.
inline constexpr const char* reviewLineProperty = "WZSHOWN";

bool isAddedByReview(const GameTree& tree, NodeId node);
/// Whether the node has any property but reviewLineProperty.
bool hasOwnProperties(const GameTree& tree, NodeId node);
/// Or a label, or a flag.
bool hasOwnNotes(const GameTree& tree, NodeId node);
/// Whether a review has added the whole variation at `top`, and nobody has noted anything in it.
bool isUntouchedReviewLine(const GameTree& tree, NodeId top);
/// For a caller that knows which nodes the review has added, as it must for one older than
/// reviewLineProperty.
bool isUntouchedReviewLine(const GameTree& tree, NodeId top, const std::function<bool(NodeId)>& isAdded);

/// Empty if `node` has none, or one of a later version.
QJsonObject reviewAt(const GameTree& tree, NodeId node);
/// For a node without a review. Adds the `annotations`, and the `remark` after the comment, so that
/// removeReview() can take them out again.
void addReview(GameTree& tree, NodeId node, QJsonObject findings, const Properties& annotations,
               const QString& remark);
/// Takes out what a review has added to the node, and nothing else.
void removeReview(GameTree& tree, NodeId node);
/// Takes back only a review's claim that the game turned at the node.
void withdrawTurningPoint(GameTree& tree, NodeId node);
/// In all lines.
qsizetype reviewedMoveCount(const GameTree& tree);

/// The user's "!" or "?", which no review replaces.
QString ownMark(const GameTree& tree, NodeId node);
void setOwnMark(GameTree& tree, NodeId node, const QString& mark);

/// The comment of `node` without what a review has added to it.
QString ownComment(const GameTree& tree, NodeId node);

/// Takes back the review's annotations at `node` of the kinds that `counterpart` has in `other`.
void yieldReview(GameTree& tree, NodeId node, const GameTree& other, NodeId counterpart);
/// Changes the review's remark, if there is one. An empty text removes it.
void rewordReview(Properties& properties, const std::function<QString(const QString& remark)>& reword);

} // namespace wuzi
