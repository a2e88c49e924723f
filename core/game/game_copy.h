#pragma once

#include "core/record/game_record.h"

namespace wuzi {

/// Whether both records began as one game, however each has gone on since.
bool isCopyOf(const GameRecord& copy, const GameRecord& game);
/// The same, and they still have one main line and one result.
bool isFaithfulCopyOf(const GameRecord& copy, const GameRecord& game);

/// Whether `node` holds nothing and has no sequel. Such a node ends a main line ahead of its variations.
bool isEndMark(const GameRecord& record, NodeId node);
/// Adds to `game` the variations, comments and marks of an earlier copy. Its own main line and result stay.
void takeNotes(GameRecord& game, const GameRecord& copy);
/// The game as it was played, without variations.
GameRecord mainLineOf(const GameRecord& game);
/// The place in `copy` that `node` has in `game`, or the last one on the way there.
NodeId counterpartIn(const GameRecord& copy, const GameRecord& game, NodeId node);

} // namespace wuzi
