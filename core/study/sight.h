#pragma once

#include "core/study/defences.h"
#include "core/study/forced_wins.h"

namespace wuzi {

// What someone sees who looks only so many of the winner's moves ahead, the five included. Each win is by
// threes and fours. These calls block.

/// The shortest win of the side to move.
ForcedWin winWithin(const Position& position, int moves, const std::stop_token& stop = {});
/// The win that begins with `move`.
ForcedWin winThrough(const Position& position, Move move, int moves, const std::stop_token& stop = {});
/// What comes of `move`. If it loses, then by the shortest win.
Defence defenceWithin(const Position& position, Move move, int moves, const std::stop_token& stop = {});
/// A move that leaves the opponent no such win. The `likely` ones are tried first.
std::optional<Move> holdingMove(const Position& position, int moves, const std::vector<Move>& likely,
                                const std::stop_token& stop = {});

/// The win of an open four.
inline constexpr int plainWinMoves = 2;
/// A win so long is kept by chance, if at all, but it is a win.
inline constexpr int distantWinMoves = 15;

} // namespace wuzi
