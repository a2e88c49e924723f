#pragma once

#include "core/puzzles/exercise.h"

#include <QCoreApplication>

namespace wuzi {

/// What is said to someone who works a puzzle.
class ExerciseWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ExerciseWording)

public:
    /// "Black to play: win by fours in 3."
    static QString task(const Puzzle& puzzle);
    /// The words on the last move or the hint; empty if there is nothing to say.
    static QString feedback(const Exercise& exercise);

    /// For an author's answer that the solver cannot confirm.
    static QString doubt(Move rival);

private:
    static QString onSolution(const Exercise& exercise);
    /// The task of a puzzle whose length nobody has stated.
    static QString openTask(const Puzzle& puzzle);
    static QString onMove(const Exercise& exercise);
    static QString onOtherAnswer(const Exercise& exercise);
    static QString onSolving(const Exercise& exercise);
    /// What the answer to a lesson's own kind of task amounts to.
    static QString whatItIs(const Exercise& exercise);
    static QString onReply(const Exercise& exercise);
    static QString hint(const Exercise& exercise);
    static QString idea(const Puzzle& puzzle, const Hint& hint);
};

} // namespace wuzi
