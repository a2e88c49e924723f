#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/board_scene.h"
#include "ui/board/board_theme.h"

class QPainter;

namespace wuzi {

/// Draws `mark` over a point that holds `stoneBelow`.
void drawMark(QPainter& painter, const BoardMark& mark, Stone stoneBelow, const BoardGeometry& geometry,
              const BoardTheme& theme);

} // namespace wuzi
