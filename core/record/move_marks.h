#pragma once

#include "core/record/game_tree.h"

namespace wuzi {

/// What an annotator can say of a move, in the order in which a text is matched.
inline constexpr std::array moveMarks{"!!", "??", "!?", "?!", "!", "?"};

/// One of those, or empty.
QString markOf(const GameTree& tree, NodeId node);
/// In place of any other. An empty `mark` removes it.
void setMark(GameTree& tree, NodeId node, const QString& mark);
bool isMarkProperty(QByteArrayView name);
/// Whether nothing is lost with it. A mark needs no value.
bool saysNothing(const Property& property);

} // namespace wuzi
