#pragma once

#include "core/record/position_index.h"

namespace wuzi {

/// Where `library` has `position`, reached in whatever order and orientation; NodeId::None if it has not.
NodeId findInLibrary(const GameRecord& library, const PositionIndex& index, const Position& position);

} // namespace wuzi
