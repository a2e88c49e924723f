#pragma once

#include "core/puzzles/exercise_wording.h"

#include <QTest>

namespace wuzi::test {

/// An exercise that is waited for.
struct Session {
    explicit Session(const Puzzle& puzzle)
    {
        QObject::connect(&exercise, &Exercise::attemptEnded,
                         [this](Attempt attempt) { attempts << attempt; });
        exercise.start(puzzle);
        settle();
    }
    void settle() const { QTRY_VERIFY_WITH_TIMEOUT(exercise.state() != Exercise::State::Thinking, 60'000); }
    QString play(Move move)
    {
        exercise.play(move);
        settle();
        return ExerciseWording::feedback(exercise);
    }
    QString hint()
    {
        exercise.requestHint();
        settle();
        return ExerciseWording::feedback(exercise);
    }

    Exercise exercise;
    QList<Attempt> attempts;
};

} // namespace wuzi::test
