#pragma once

#include "core/practice/puzzle_judge.h"

namespace wuzi {

// For the goals that only lessons set, from Goal::MakeShape on. These calls block.

/// A level game gives either side a chance this near to a half.
inline constexpr double levelMargin = 0.15;

Judgement judgeLessonAnswer(const Puzzle& puzzle, Move answer, const std::stop_token& stop = {});
/// Empty if there is none.
std::optional<Move> findLessonAnswer(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace wuzi
