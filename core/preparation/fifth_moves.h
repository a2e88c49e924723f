#pragma once

#include "core/preparation/analyst.h"

namespace wuzi {

/// A fifth move is playable if it leaves Black at least this chance.
inline constexpr double playableChance = 0.4;

/// Whether there are four stones, and Black is to move.
bool awaitsFifthMove(const Position& position);
/// The points to leave out, so that the opening rules take no two of the rest for the same offer. They count
/// a shape's own symmetry, wherever on the board it stands.
std::vector<Point> repeatedOffers(const Position& position);
bool isPlayable(const Finding& fifthMove);

} // namespace wuzi
