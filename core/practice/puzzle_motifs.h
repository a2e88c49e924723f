#pragma once

#include "core/practice/puzzle.h"

namespace wuzi {

/// The ideas that `puzzle` takes, found by solving it, the main one first. For a goal of the lessons, these
/// are the puzzle's own if the position bears them out. Blocks.
std::vector<Motif> findMotifs(const Puzzle& puzzle, std::uint64_t nodes);

} // namespace wuzi
