#pragma once

#include "core/record/game_record.h"

namespace wuzi {

/// Whether both records began as one game, however each has gone on since.
bool isCopyOf(const GameRecord& copy, const GameRecord& game);
/// The same, and they still have one main line and one result.
bool isFaithfulCopyOf(const GameRecord& copy, const GameRecord& game);

/// Makes the game's main line that of its earlier copy, which keeps all that was added to it.
void catchUpWith(GameRecord& copy, const GameRecord& game);
/// The place in `copy` that `node` has in `game`, or the last one on the way there.
NodeId counterpartIn(const GameRecord& copy, const GameRecord& game, NodeId node);

} // namespace wuzi
