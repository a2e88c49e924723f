#pragma once

#include "core/study/shapes.h"
#include "ui/board/board_scene.h"

namespace wuzi {

/// A band under each shape, and a ghost for each of its stones that `board` does not hold yet. The
/// `viewer`'s own are green and the opponent's red; with no viewer, they are neither.
BoardMarks shapeMarks(const LineShapes& shapes, const Board& board, Stone viewer);
/// A ring on the move that a hint gives away.
BoardMark hintMark(Point point);

} // namespace wuzi
