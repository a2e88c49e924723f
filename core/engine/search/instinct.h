#pragma once

#include "core/engine/board/fast_board.h"
#include "core/engine/level.h"

namespace wuzi::engine {

/// The move of a player who looks only at the shapes on the board, and overlooks some. `allowed` is not
/// empty.
ScoredLine playByInstinct(const FastBoard& board, const CellSet& allowed, const Oversights& oversights,
                          std::uint64_t seed);

} // namespace wuzi::engine
