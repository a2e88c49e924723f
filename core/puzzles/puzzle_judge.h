#pragma once

#include "core/puzzles/judge.h"

namespace wuzi {

// These calls block. They take the puzzle as it stands now, after the moves made so far.

/// The most nodes for one question put to the solver: a second or two, and thirty times what a shipped puzzle
/// needs.
inline constexpr std::uint64_t judgingNodes = 1'000'000;

/// `move` must be legal, unless the puzzle is answered by pointing.
Judgement judgeMove(const Puzzle& puzzle, Move move, const std::stop_token& stop = {},
                    std::uint64_t nodes = judgingNodes);

/// The full search's score for the side that plays `move`.
Score scoreOfMove(const Position& position, Move move, std::uint64_t nodes, const std::stop_token& stop = {});

/// A right move, what is behind it, and the stones to look at. Empty if no right move is found.
std::optional<Hint> findPuzzleHint(const Puzzle& puzzle, const std::stop_token& stop = {});

/// The points that are asked for and not yet found: for a goal with a limit, the first moves that win. Empty
/// if that is not settled.
std::optional<std::vector<Move>> pointsLeft(const Puzzle& puzzle, const std::stop_token& stop = {});

/// A move that the solver proves to win, where it cannot confirm the author's.
std::optional<Move> rivalOfAuthor(const Puzzle& puzzle, const std::stop_token& stop = {});

/// `puzzle` after a move that goes on, and the reply in its `judgement`.
Puzzle afterExchange(Puzzle puzzle, Move move, const Judgement& judgement);
/// The moves of both sides by which the hints solve `puzzle`, or the points that it asks for; empty if the
/// judge rejects one.
std::vector<Move> findSolution(Puzzle puzzle, const std::stop_token& stop = {});

} // namespace wuzi
