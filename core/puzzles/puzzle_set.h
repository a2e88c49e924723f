#pragma once

#include "core/puzzles/puzzle.h"
#include "core/support/task.h"
#include "core/support/worker.h"

namespace wuzi {

/// A puzzle as its author fills it in.
struct PuzzleForm {
    /// From the position at `node`, with its marks and comment. What follows it is the answer, unless that is
    /// too long to be one.
    static PuzzleForm ofPosition(const GameRecord& record, NodeId node);
    static PuzzleForm ofPuzzle(const GameRecord& game);

    /// As a game of a set. While the answer is the one that it came with, it keeps its variations and
    /// remarks.
    GameRecord toRecord() const;

    /// What it was filled in from.
    GameRecord origin{};
    Goal goal = Goal::Win;
    /// Legal moves of both sides.
    std::vector<Move> answer{};
    QString comment{};
};

/// A plain SGF collection of puzzles. Each change is written at once, on another thread, and never over what
/// another program has written meanwhile.
class PuzzleSet : public QObject {
    Q_OBJECT

public:
    /// A file of more games is a database rather than a set of puzzles.
    static constexpr qsizetype mostPuzzles = 20'000;

    /// A file that is not there is an empty set, and is made at the first change.
    void open(const QString& path);

    /// Empty unless a set is open.
    const QString& path() const { return m_state.path; }
    const Games& games() const { return m_state.games; }
    bool isBusy() const { return m_job.isRunning(); }
    bool canUndo() const { return !m_earlier.isEmpty(); }

    /// These two do nothing while it is busy. games() follows once the file is written.
    void change(const Games& games);
    void undo();

signals:
    void changed();
    void problem(const QString& text);

private:
    struct State {
        QString path{};
        Games games{};
        /// Empty while there is no file.
        QByteArray fingerprint{};
        QString problem{};
    };

    static State read(const QString& path);
    static State write(const State& known, const Games& games);

    void store(const Games& games, const QList<Games>& earlier);

    State m_state;
    QList<Games> m_earlier;
    Worker m_worker;
    Task<State> m_job{&m_worker};
};

} // namespace wuzi
