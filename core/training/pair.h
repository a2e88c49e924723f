#pragma once

#include "core/engine/search.h"
#include "core/training/labelled_game.h"

namespace wuzi::training {

struct Contestant {
    SearchParts parts{};
    std::uint64_t nodesPerMove = 0;
};

/// Two games from one opening, with the colours exchanged.
struct Pair {
    struct Game {
        LabelledGame record;
        /// The first contestant's: 1 for a win, 0 for a draw, -1 for a loss.
        int lead = 0;
    };

    std::array<Game, 2> games;

    int lead() const { return games[0].lead + games[1].lead; }
};

/// Whether the scores of a game so far foretell its result: both sides call a lead decisive, or a long game
/// has died down.
bool isForetold(const LabelledGame& game);

/// Plays by nodes, so that the load of the machine does not matter. A game ends at a proof, and is drawn at a
/// pass or once two thirds of the board are full. To save time, it also ends once it isForetold().
Pair playPair(const Contestant& first, const Contestant& second, const LabelledGame& opening,
              std::uint64_t seed);

/// One such game of `player` against itself, which goes on whatever the scores foretell, and so can test
/// them.
LabelledGame playOut(const Contestant& player, const LabelledGame& opening, std::uint64_t seed);

} // namespace wuzi::training
