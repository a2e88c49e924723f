#pragma once

#include "core/practice/exercise.h"

#include <QCoreApplication>

namespace wuzi {

/// What is said to someone who works a puzzle.
class ExerciseWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ExerciseWording)

public:
    /// "Black to play: win by fours in 3."
    static QString task(const Puzzle& puzzle);
    /// On the last move or the hint; empty if there is nothing to say.
    static QString feedback(const Exercise& exercise);

private:
    /// For a puzzle whose length nobody has stated.
    static QString openTask(const Puzzle& puzzle);
    static QString onMove(const Exercise& exercise);
    static QString onSolving(const Exercise& exercise);
    /// What the answer to a lesson's own kind of task amounts to.
    static QString whatItIs(const Exercise& exercise);
    static QString onReply(const Exercise& exercise);
    static QString hint(const Exercise& exercise);
    static QString idea(const Puzzle& puzzle, const Clue& clue);
};

/// Whether the opponent threatens more than a five.
bool showsThreat(const Puzzle& puzzle, const Clue& clue);

/// The stones that `move` joins into a five, a four or an open three, or else those of the four that it
/// blocks.
std::vector<Point> stonesBehind(const Position& position, Move move);

} // namespace wuzi
