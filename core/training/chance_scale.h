#pragma once

#include "core/training/labelled_game.h"

#include <span>

/// Fits the scales by which a score becomes a win chance.
namespace wuzi::training {

/// A game of the engine against itself, from a level opening that `seed` picks.
LabelledGame playForScale(Rule rule, std::uint64_t seed);

/// The scale, in points, at which the estimates in `games` predict their results best.
int fitChanceScale(std::span<const LabelledGame> games);

} // namespace wuzi::training
