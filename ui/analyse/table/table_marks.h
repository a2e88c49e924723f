#pragma once

#include "core/database/move_table.h"
#include "ui/board/board_scene.h"

namespace wuzi {

// What the table draws on the board.

/// The proofs and the lead's values.
BoardMarks marksOfFindings(const MoveTable::View& view, Stone mover);
BoardMarks marksOfImportedLabels(const MoveTable::View& view, Stone mover);
/// How often the commonest moves were played.
BoardMarks marksOfGames(const MoveTable::View& view, Stone mover);

} // namespace wuzi
