#pragma once

#include "core/document/document.h"
#include "core/record/position_index.h"

namespace wuzi {

/// Whether `game`, one of the document's, is for looking positions up: it comes from a RenLib file, or from
/// any other and has ten variations or more.
bool isLibrary(const Document& document, const GameRecord& game);

/// Where `library` has `position`, reached in whatever order and orientation; NodeId::None if it has not.
NodeId findInLibrary(const GameRecord& library, const PositionIndex& index, const Position& position);

} // namespace wuzi
