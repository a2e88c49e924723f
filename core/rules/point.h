#pragma once

#include <array>
#include <compare>

namespace wuzi {

/// A step between neighbouring points.
struct Direction {
    int columns = 0;
    int rows = 0;

    constexpr Direction operator*(int steps) const { return {columns * steps, rows * steps}; }
};

/// The four lines through a point: its row, its column and both diagonals.
inline constexpr std::array<Direction, 4> lineDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// Counted from 0 at the bottom left, so h8 is {7, 7} and j9 is {9, 8}. Ordered by column, then row.
struct Point {
    int column = 0;
    int row = 0;

    constexpr Point operator+(Direction step) const { return {column + step.columns, row + step.rows}; }
    constexpr Point operator-(Direction step) const { return *this + step * -1; }
    constexpr auto operator<=>(const Point&) const = default;
};

} // namespace wuzi
