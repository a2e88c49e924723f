#pragma once

#include "core/practice/diary.h"
#include "core/practice/progress_json.h"
#include "core/practice/puzzle_progress.h"
#include "core/support/task.h"
#include "core/support/worker.h"

namespace wuzi {

/// One person's progress. Each change is made here at once, and then again in the files as they stand, which
/// another running copy may have added to.
class Learner : public QObject {
    Q_OBJECT

public:
    struct Files {
        QString puzzles;
        QString diary;
    };

    /// Nothing is kept on disk until open().
    explicit Learner(PuzzleProgress puzzles = {}) : m_puzzles(std::move(puzzles)) {}

    /// Reads the files in the background, and then calls `then`. Changes go to them from now on.
    void open(const Files& files, const std::function<void()>& then);

    const PuzzleProgress& puzzles() const { return m_puzzles; }
    const Diary& diary() const { return m_diary; }
    /// What the last rated puzzle did to the rating.
    int ratingChange() const { return m_ratingChange; }

    /// Before the first puzzle: starts the rating from the lessons finished and the highest level beaten.
    void placeBy(int levelBeaten);
    void recordPuzzle(const Puzzle& puzzle, Attempt attempt, QDate today);
    void recordDailyPuzzle(QDate date);
    void recordRepeat(const Puzzle& puzzle, Attempt attempt, QDate today);
    void recordExercise(const Puzzle& exercise, QDate today);
    /// `key` is the symmetricKey() of a puzzle from someone's own set.
    void recordOwnPuzzle(const QString& key, QDate today);
    /// The person played `colour` in the game. Its mistakes are due at once.
    void recordReview(const Review& review, Stone colour, QDate today);

signals:
    void changed();
    void problem(const QString& text);

private:
    void changeDiary(const std::function<void(Diary&)>& change);
    void write(const std::function<QString(const Files&)>& work);

    PuzzleProgress m_puzzles;
    Diary m_diary;
    int m_ratingChange = 0;
    std::optional<Files> m_files;
    /// So that the files are read only after what was written before.
    Worker m_worker;
    Task<std::pair<ProgressFile::Contents, ProgressJson::Contents>> m_reading{&m_worker};
};

} // namespace wuzi
