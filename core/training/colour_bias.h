#pragma once

#include "core/training/labelled_game.h"

#include <span>

/// Fouls tell against Black over far more moves than a search or a label looks ahead. A network that is
/// fitted to scores alone would inherit their optimism for Black.
namespace wuzi::training {

/// By how many points the Renju scores in `games` overrate Black early on, to judge by those that have a
/// result.
double measureColourBias(std::span<const LabelledGame> games);
/// Takes that out of the estimates of every Renju game.
void removeColourBias(std::span<LabelledGame> games, double bias);

} // namespace wuzi::training
