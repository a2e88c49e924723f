#pragma once

#include "core/record/game_record.h"

namespace wuzi {

// A mark makes a node's branch a repertoire, for whoever holds that colour once the node's move is made.

bool hasRepertoireMark(const GameTree& tree, NodeId node, Stone colour);
void setRepertoireMark(GameTree& tree, NodeId node, Stone colour, bool isSet);
/// The nodes of the tree that have one, in the order in which they were added.
std::vector<NodeId> repertoireMarks(const GameTree& tree);
/// The last on the way to `node`; NodeId::None if there is none.
NodeId repertoireMarkAbove(const GameTree& tree, NodeId node, Stone colour);

} // namespace wuzi
