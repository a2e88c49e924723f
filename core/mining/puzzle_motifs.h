#pragma once

#include "core/puzzles/puzzle.h"

namespace wuzi {

/// The ideas that an attack or a defence takes, found by solving it, the main one first. Blocks.
std::vector<Motif> findMotifs(const Puzzle& puzzle, std::uint64_t nodes);

} // namespace wuzi
