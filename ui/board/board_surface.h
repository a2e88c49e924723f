#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/board_theme.h"

namespace wuzi {

/// The wood or the picture alone.
QImage renderGround(int side, const BoardTheme& theme);
/// The empty board, as large as geometry.boardRect(): wood or picture, grid, star points and coordinates.
QImage renderSurface(const BoardGeometry& geometry, const BoardStyle& style);

} // namespace wuzi
