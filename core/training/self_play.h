#pragma once

#include "core/training/labelled_game.h"
#include "core/training/openings.h"

namespace wuzi::training {

/// Enough for a game at so many nodes a move, and no more, since it is made anew for each game.
std::size_t tableBytesFor(std::uint64_t nodesPerMove);

/// One game of the engine against itself. The seed picks the opening, and the variant unless there is `only`
/// one. Some moves are careless on purpose, because most positions that a search must judge follow a careless
/// move.
LabelledGame playGame(Search& search, std::uint64_t nodesPerMove, std::uint64_t seed,
                      std::optional<Variant> only = {});

} // namespace wuzi::training
