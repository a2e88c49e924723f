#pragma once

#include "core/puzzles/puzzle.h"

namespace wuzi {

/// Proves from scratch that `puzzle` is what it says: the win exists and none is shorter, a win by threats
/// has none by fours, a quiet win has none by threats, a trap needs the foul, or exactly one defence holds.
/// False too if `nodes` do not settle it.
bool isSoundPuzzle(const Puzzle& puzzle, std::uint64_t nodes);

/// A win by threats or by a quiet move as Goal::WinWithin, if a shorter win with at most `stones` exists.
std::optional<Puzzle> withShorterWin(const Puzzle& puzzle, int stones);

/// The difficulty on the scale of the user's rating, from how often the computer's levels 1 to 6 miss the
/// first move, and from the length of the line.
int measureDifficulty(const Puzzle& puzzle);

struct MiningOrder {
    std::uint64_t seed = 1;
    int maxGames = 0;
    std::function<void(int games, std::size_t found)> onProgress{};
    /// An earlier collection, to add to. Its puzzles keep their difficulty and, if they have any, their
    /// motifs, unless withShorterWin() changes their task.
    Puzzles kept{};
    /// Hears each puzzle as it is taken.
    std::function<void(const Puzzle&)> onPuzzle{};
    /// Looks only for wins within a few stones, which need a quiet move.
    bool isForLimits = false;
};

/// Graded and tagged puzzles, easiest first, from games between the lower levels: one from a game at most,
/// and only as many of each goal, rule, colour and length as make a varied collection.
Puzzles minePuzzles(const MiningOrder& order);

} // namespace wuzi
