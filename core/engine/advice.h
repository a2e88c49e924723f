#pragma once

#include "core/rules/position.h"

#include <cstdint>
#include <optional>

namespace wuzi {

// Both calls search a fixed number of nodes, which can take a tenth of a second: keep them off the interface
// thread.

enum class MoveReason : std::uint8_t { MakesFive, BlocksFour, StartsForcedWin, StopsThree };

/// The first of the reasons that holds for `move`, if any does. A forced win is one by fours and threes.
std::optional<MoveReason> reasonFor(const Position& position, Move move);

/// Whether `colour`, to move or not, may as well take a draw: it is lost or clearly worse, it has no room
/// left for a five, or the game is level and has run out of play.
bool seesNoChances(const Position& position, Stone colour);

} // namespace wuzi
