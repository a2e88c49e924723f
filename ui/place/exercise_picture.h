#pragma once

#include "core/puzzles/exercise.h"
#include "ui/board/board_widget.h"

namespace wuzi {

/// The board of an exercise as it stands, with its hints and the reason for a refusal.
BoardWidget::Preview pictureOf(const Exercise& exercise);

} // namespace wuzi
