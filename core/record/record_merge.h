#pragma once

#include "core/record/note_merge.h"
#include "core/record/reading.h"

namespace wuzi {

/// Whether the two have one board size and start from the same stones, in whatever orientation.
bool startAlike(const GameRecord& one, const GameRecord& other);

/// Adds to `into` the lines and notes of those `games` that start alike, and returns how many do. A move
/// joins the one that leads to the same position in any orientation, and what follows it is turned to fit.
/// Nothing is taken away or moved. It stops short once `progress` returns false.
qsizetype mergeRecords(GameRecord& into, const Games& games, MergeTally& tally,
                       const std::function<bool(int percent)>& progress = {});

/// Merges each game into the first one that starts alike.
Games mergeGames(const Games& games, MergeTally& tally);

} // namespace wuzi
