#pragma once

#include "core/engine/board/fast_board.h"

/// What the network is told about a position, in play and in training alike.
namespace wuzi::engine {

/// Rows and columns are one kind of line, and diagonals another, since they cross differently.
inline constexpr int lineKindCount = 2;

constexpr int lineKindOf(int direction)
{
    return direction / 2;
}

/// A track is a whole row, column or diagonal. Those of one board are numbered without gaps.
using Tracks = std::array<std::uint8_t, directionCount>;

constexpr int trackCountOf(int boardSize)
{
    return 6 * boardSize - 2;
}

constexpr Tracks tracksThrough(Cell cell, int boardSize)
{
    const auto [column, row] = pointOf(cell);
    const auto track = [](int number) { return static_cast<std::uint8_t>(number); };
    return {track(row), track(boardSize + column), track(3 * boardSize - 1 + column - row),
            track(4 * boardSize - 1 + column + row)};
}

/// A pattern's number, where those without shapes are told apart by their threat: dead, or a likely foul.
inline constexpr int patternRowCount = Pattern::count + threatCount;

constexpr int rowOf(Pattern pattern)
{
    return static_cast<int>(pattern.index() != 0 ? pattern.index()
                                                 : Pattern::count + static_cast<int>(pattern.threat()));
}

/// A pattern is described by traits that it shares with others: its threat, and its six pairs of shapes.
inline constexpr int traitCount = threatCount + shapeCount * (shapeCount + 1) / 2;
using Traits = std::array<int, 7>;
Traits traitsOf(int patternRow);

/// Facts about the whole position, each 0 or `yes`: the rule, and the threats that each side has, once or
/// more often.
inline constexpr int factCount = 32;
using Facts = std::array<std::int16_t, factCount>;
Facts factsOf(const FastBoard& board, std::int16_t yes);

/// How a cell lies to an earlier move: 0 if far, else a number for each offset of up to four points.
inline constexpr int nearnessCount = 15;
int nearnessOf(int columns, int rows);

/// What the side that waits threatens. It decides how much it matters to stay near the last moves.
enum Situation : std::uint8_t { Calm, FacingFork, FacingThree };
inline constexpr int situationCount = FacingThree + 1;
Situation situationOn(const FastBoard& board);

} // namespace wuzi::engine
