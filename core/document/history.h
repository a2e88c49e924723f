#pragma once

#include "core/document/record_edit.h"
#include "core/game/game_model.h"
#include "core/support/task.h"

namespace wuzi {

/// All that the user has done to the model's record, moves and edits alike, in one order to undo and redo.
class History : public QObject {
    Q_OBJECT

public:
    /// With more nodes than this, an edit of them all runs on another thread.
    static constexpr qsizetype largeRecord = 100'000;

    explicit History(GameModel& model);

    /// With `endsMainLine`, a move at the end of the main line begins a variation and does not lengthen it.
    void play(Move move, bool endsMainLine = false);
    void perform(const RecordEdit& edit);
    /// For a change that adds branches or sets properties.
    void add(const QString& name, const RecordEdit::Change& change);
    /// For a long change that was made on another thread: `changed` is the model's record with `edit`
    /// applied.
    void adopt(const GameRecord& changed, const RecordEdit& edit);
    /// Adds `moves` below `from`, as a variation if they follow the end of a game with a result.
    void addLine(NodeId from, const std::vector<Move>& moves, bool endsMainLine = false);
    /// Makes a change that Undo leaves alone, such as storing a review. It must take no node away.
    void keep(const RecordEdit::Change& change);

    /// While it is on, moves that the record lacks are only tried. They are no step of the history, and go
    /// again when the user turns to another line. Any edit keeps them first. A new record switches it off.
    void setTrying(bool isTrying) { m_isTrying = isTrying; }
    bool isTrying() const { return m_isTrying; }
    /// The first of the tried moves; NodeId::None if there are none.
    NodeId triedBranch() const { return m_tried; }
    /// Makes them part of the record, as one step.
    void keepTried();
    void dropTried();

    /// Past either end of the history, these two step through the record.
    void undo();
    void redo();
    bool canUndo() const { return !isBusy() && (m_done > 0 || m_model.canUndo()); }
    bool canRedo() const { return !isBusy() && (m_done < m_steps.size() || m_model.canRedo()); }
    /// How many steps there are to undo.
    qsizetype depth() const { return m_done; }
    /// The name of the edit that undo() would take back. Empty for a move.
    QString undoName() const { return m_done > 0 ? m_steps[m_done - 1].name : QString(); }

    bool isBusy() const { return m_longEdit.isRunning(); }
    /// Leaves the record as it is. Any other change to it does the same.
    void cancel();

signals:
    void changed();
    void changeKept();
    void editUndone(const QString& name);
    void editRedone(const QString& name);

private:
    bool isInTriedBranch(NodeId node) const;
    void tryMove(Move move);
    void dropTriedIfLeft();
    void push(const RecordEdit& edit);
    void run(const RecordEdit& edit, bool isForward, const std::function<void()>& then);

    GameModel& m_model;
    QList<RecordEdit> m_steps;
    qsizetype m_done = 0;
    bool m_isTrying = false;
    NodeId m_tried = NodeId::None;
    Task<GameRecord> m_longEdit;
};

} // namespace wuzi
