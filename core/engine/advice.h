#pragma once

#include "core/rules/position.h"

#include <optional>
#include <span>

namespace wuzi {

/// How likely the position after `line` is to end in a draw, as a share, from 0 to 1, of the most that its
/// score allows. It does not search. Empty if the network's weights have not learned to tell.
std::optional<double> drawishnessAfter(const Position& position, std::span<const Move> line);

/// Whether `colour`, to move or not, may as well take a draw: it is lost or clearly worse, it has no room
/// left for a five, or the game is level and has run out of play. It searches for up to a tenth of a
/// second, so keep it off the interface thread.
bool seesNoChances(const Position& position, Stone colour);

} // namespace wuzi
