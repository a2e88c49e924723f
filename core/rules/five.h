#pragma once

#include "core/rules/board.h"

#include <vector>

namespace wuzi {

inline constexpr int fiveLength = 5;

/// An unbroken line of one colour.
struct Run {
    Point first;
    Direction direction;
    int length = 0;

    Point before() const { return first - direction; }
    Point after() const { return first + direction * length; }
    std::vector<Point> points() const;
};

/// The run through `point`, counting that point as `colour` whatever stands on it.
Run runThrough(const Board& board, Point point, Direction direction, Stone colour);

/// The line that a stone of `colour` on `point` wins with, from end to end; empty if it does not win.
std::vector<Point> winningLine(const Board& board, Point point, Stone colour, Rule rule);

} // namespace wuzi
