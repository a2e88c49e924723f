#pragma once

#include "core/engine/search.h"

#include <iosfwd>

namespace wuzi::training {

/// A move of a game, with the search's opinion of the position before it.
struct LabelledMove {
    Point played;
    Point best;
    /// Score::points() for the mover.
    int score = 0;

    bool operator==(const LabelledMove&) const = default;
};

struct LabelledGame {
    Variant variant;
    std::vector<Move> opening;
    std::vector<LabelledMove> moves;

    bool operator==(const LabelledGame&) const = default;
};

/// A few stones at random, in a position that a short search finds roughly level.
std::vector<Move> balancedOpening(Variant variant, Search& search, std::uint64_t seed);

/// One game of the engine against itself. The seed picks the variant and the opening. Some moves are careless
/// on purpose, because most positions that a search must judge follow a careless move.
LabelledGame playGame(Search& search, std::uint64_t nodesPerMove, std::uint64_t seed);

/// One line of text for each game.
void writeGame(std::ostream& out, const LabelledGame& game);
/// Skips lines that are not whole games, such as the last of a run that was killed.
std::vector<LabelledGame> readGames(std::istream& in);

} // namespace wuzi::training
