#pragma once

#include "core/progress/diary.h"
#include "core/progress/progress_file.h"
#include "core/progress/puzzle_progress.h"
#include "core/support/task.h"
#include "core/support/worker.h"

#include <QTimer>

namespace wuzi {

/// One person's progress. Each change is made here at once, and then in the files. One that cannot be
/// written, as on a full disk, is tried again every few seconds.
class Learner : public QObject {
    Q_OBJECT

public:
    /// Keeps nothing on disk.
    Learner() = default;
    Learner(const QString& puzzlesPath, const QString& diaryPath);
    /// Makes a last try at what is not written yet, and waits for it.
    ~Learner() override;
    Q_DISABLE_COPY_MOVE(Learner)

    /// Where the progress of someone lies who has been joined to this person.
    struct Joined {
        QString puzzlesPath;
        QString diaryPath;
    };

    /// Reads the files in the background, moves what those of the `joined` hold into them, and then calls
    /// `then`.
    void read(const std::function<void()>& then, const std::vector<Joined>& joined = {});
    /// Blocks until every change is written, or has failed once more. Returns whether all are written.
    bool finishWriting();

    const PuzzleProgress& puzzles() const { return m_puzzles; }
    const Diary& diary() const { return m_diary; }
    /// What the last rated puzzle did to the rating.
    int ratingChange() const { return m_ratingChange; }

    /// Before the first puzzle: starts the rating from the lessons finished and the highest level beaten.
    void placeBy(int lessonsDone, int levelBeaten);
    void recordPuzzle(const Puzzle& puzzle, Attempt attempt, QDate today);
    void recordDailyPuzzle(QDate date);
    /// Something was solved, at whichever try.
    void recordDay(QDate today);
    void recordRepeat(const Puzzle& puzzle, Attempt attempt, QDate today);
    void recordRepertoire(quint64 spot, bool isRight, QDate today);
    /// These two take the key of an exercise of the course.
    void recordExercise(const QString& key, QDate today);
    void recordFirstTry(const QString& key, Attempt attempt);
    /// `key` is that of a puzzle from someone's own set.
    void recordOwnPuzzle(const QString& key, QDate today);
    /// The person played `colour` in the game that began at `start`. Its mistakes are due at once.
    void recordReview(const Review& review, Stone colour, QDate today, const QDateTime& start);

signals:
    void changed();
    void problem(const QString& text);

private:
    struct Files {
        ProgressFile<PuzzleProgress> puzzles;
        ProgressFile<Diary> diary;
    };

    void changeDiary(const ProgressFile<Diary>::Change& change);
    /// `work` returns a problem, or an empty string.
    void write(const std::function<QString(Files&)>& work);
    void writeWhatIsLeft();

    PuzzleProgress m_puzzles;
    Diary m_diary;
    int m_ratingChange = 0;
    /// Only the worker's thread touches what this holds.
    std::optional<Files> m_files;
    QTimer m_retry;
    /// One thread reads and writes, so that a read sees every write before it.
    Worker m_worker;
    Task<std::pair<ProgressFile<PuzzleProgress>::Contents, ProgressFile<Diary>::Contents>> m_reading{
        &m_worker};
};

} // namespace wuzi
