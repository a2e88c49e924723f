#pragma once

#include "core/practice/puzzle.h"

namespace wuzi {

/// Proves from scratch that `puzzle` is what it says: the win exists and none is shorter, a win by threats
/// has none by fours, a trap needs the foul, or exactly one defence holds. False too if `nodes` do not settle
/// it.
bool isSoundPuzzle(const Puzzle& puzzle, std::uint64_t nodes);

/// On the scale of the user's rating, from how often the computer's levels 1 to 6 miss the first move, and
/// from the length of the line.
int measureDifficulty(const Puzzle& puzzle);

struct MiningOrder {
    std::uint64_t seed = 1;
    int maxGames = 0;
    std::function<void(int games, std::size_t found)> onProgress{};
};

/// Graded puzzles, easiest first, from games between the lower levels: one from a game at most, and only as
/// many of each goal, rule, colour and length as make a varied collection.
Puzzles minePuzzles(const MiningOrder& order);

} // namespace wuzi
