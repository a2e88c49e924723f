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

/// Plays by nodes, so that the load of the machine does not matter. To save time, a game ends at a proof
/// or a lead that both sides call decisive. It is drawn at a pass, once it has died down, or once two thirds
/// of the board are full.
Pair playPair(const Contestant& first, const Contestant& second, const LabelledGame& opening,
              std::uint64_t seed);

} // namespace wuzi::training
