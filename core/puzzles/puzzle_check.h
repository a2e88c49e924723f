#pragma once

#include "core/puzzles/puzzle_judge.h"

#include <QCoreApplication>

namespace wuzi {

/// What the solver makes of an author's puzzle. It is a warning at most: the author's answer stands.
struct PuzzleCheck {
    Q_DECLARE_TR_FUNCTIONS(wuzi::PuzzleCheck)

public:
    enum class Result : std::uint8_t {
        /// It is solved by `moves.front()`, and no second way was found.
        Sound,
        /// The two `moves` both solve it.
        SecondSolution,
        NoSolution,
        /// The author's first move is not shown to solve it, and `moves.front()` is.
        OtherSolution,
        /// The task is in the author's own words, and not about a win.
        NotChecked,
        /// Every point is asked for, and these are the `moves`.
        Points
    };

    /// Blocks for some seconds. Mirror images count as one solution, and so does a spare four before it.
    static PuzzleCheck of(const Puzzle& puzzle, const std::stop_token& stop = {},
                          std::uint64_t nodes = judgingNodes);

    bool isWarning() const
    {
        return result != Result::Sound && result != Result::NotChecked && result != Result::Points;
    }
    QString sentence() const;

    Result result = Result::NotChecked;
    std::vector<Move> moves{};
};

} // namespace wuzi
