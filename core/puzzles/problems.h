#pragma once

#include "core/puzzles/puzzle_choice.h"
#include "core/support/progress.h"

namespace wuzi {

/// A puzzle with its task and its answer settled, for printing.
struct Problem {
    /// The most problems on one sheet.
    static constexpr std::size_t most = 600;

    /// Blocks while the solver fills in what the author has left out.
    static Problem of(const Puzzle& puzzle, const std::stop_token& stop = {});

    Puzzle puzzle{};
    /// The moves of both sides, or the points that are asked for; empty if none is known.
    std::vector<Move> answer{};
    /// Another first move that solves it.
    std::optional<Move> second{};
    /// The solver's move, where it cannot confirm the author's.
    std::optional<Move> rival{};
    /// The author's first move, where it does not win within the limit.
    std::optional<Move> refuted{};
    /// It is proven that nothing solves it.
    bool hasNoAnswer = false;
};

using Problems = std::vector<Problem>;

/// Blocks. After a stop, it gives those that are done.
Problems problemsOf(const Puzzles& puzzles, const std::stop_token& stop = {}, const Progress& progress = {});

/// Which of the shipped puzzles a sheet is to have.
struct ProblemChoice {
    PuzzleChoice kind{};
    int easiest = 0;
    int hardest = std::numeric_limits<int>::max();
    std::size_t count = 0;
    /// Another seed gives other puzzles.
    unsigned seed = 0;
};

/// `choice.count` puzzles, or all that fit if those are fewer, easiest first.
Puzzles pickPuzzles(const Puzzles& all, const ProblemChoice& choice);

} // namespace wuzi
