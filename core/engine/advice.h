#pragma once

#include "core/rules/position.h"

#include <cstdint>
#include <optional>
#include <span>

namespace wuzi {

/// How much of the room that its score leaves for a draw the position after `line` takes, from 0 to 1. It
/// does not search. None if the weights have not learned this.
std::optional<double> drawishnessAfter(const Position& position, std::span<const Move> line);

// The calls below search a fixed number of nodes, which can take a tenth of a second: keep them off the
// interface thread.

enum class MoveReason : std::uint8_t { MakesFive, BlocksFour, StartsForcedWin, StopsThree };

/// The first of the reasons that holds for `move`, if any does. A forced win is one by fours and threes.
std::optional<MoveReason> reasonFor(const Position& position, Move move);

/// Whether `colour`, to move or not, may as well take a draw: it is lost or clearly worse, it has no room
/// left for a five, or the game is level and has run out of play.
bool seesNoChances(const Position& position, Stone colour);

} // namespace wuzi
