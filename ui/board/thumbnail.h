#pragma once

#include "core/rules/board.h"
#include "ui/board/board_theme.h"

class QPainter;

namespace wuzi {

/// The part of `board` that holds stones, small and flat. It is quick enough to paint for each row of a list.
void paintThumbnail(QPainter& painter, const QRectF& square, const Board& board, const BoardTheme& theme);

} // namespace wuzi
