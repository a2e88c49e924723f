#pragma once

#include "core/engine/search.h"

namespace wuzi::training {

/// The variant of a training game, each as often as it matters to players.
Variant trainingVariant(std::uint64_t seed);

/// A few stones at random, in a position that a short search finds roughly level.
std::vector<Move> balancedOpening(Variant variant, Search& search, std::uint64_t seed);
/// One that stays nearly level in ever longer searches, up to `nodes`. A match learns nothing from an opening
/// that the same colour always wins.
std::vector<Move> matchOpening(Variant variant, Search& search, std::uint64_t nodes, std::uint64_t seed);
/// One of Renju's 26 openings, and up to three more stones near the centre, where people play.
std::vector<Move> centralOpening(Variant variant, std::uint64_t seed);

} // namespace wuzi::training
