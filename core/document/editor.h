#pragma once

#include "core/document/document.h"
#include "core/game/game_model.h"
#include "core/support/task.h"

namespace wuzi {

/// Shows one document in a model, and makes every change to it, as a step of its history. In one of my games
/// it changes only the notes: the moves that were played, and the result, are Play's.
class Editor : public QObject {
    Q_OBJECT

public:
    /// With more nodes than this, an edit of them all runs on another thread.
    static constexpr qsizetype largeRecord = 100'000;

    explicit Editor(GameModel& model);

    /// `document` must outlive its time on the board.
    void show(Document& document);
    Document& document() const { return *m_document; }
    void showGame(int index);

    void play(Move move);
    void perform(const RecordEdit& edit);
    /// For any change that RecordEdit::prepare() takes.
    void change(const QString& name, const RecordEdit::Change& change);
    /// For a long change that was made on another thread: `changed` is the model's record with `edit`
    /// applied.
    void adopt(const GameRecord& changed, const RecordEdit& edit);
    /// Adds `moves` below `from`, as a variation if they follow the end of a game with a result.
    void addLine(NodeId from, const std::vector<Move>& moves);
    /// Makes a change that Undo leaves alone, such as storing a review. It must take no node away.
    void keep(const RecordEdit::Change& change);
    /// Gives the file the games of these slots, at least one, and shows the one in `slot`.
    void arrange(const QString& name, const QList<int>& order, int slot);

    /// Tried moves are no step of the history. While the document is browsed they go when the user turns to
    /// another line. Any edit keeps them first.
    bool hasTriedMoves() const { return tried() != NodeId::None; }
    void tryMove(Move move);
    void keepTried();
    void dropTried();

    /// Past either end of the history, these two step through the record.
    void undo();
    void redo();
    bool canUndo() const { return !isBusy() && (history().toUndo() || m_model.canUndo()); }
    bool canRedo() const { return !isBusy() && (history().toRedo() || m_model.canRedo()); }
    /// The name of the edit that undo() would take back. Empty for a move.
    QString undoName() const { return history().toUndo() ? history().toUndo()->edit.name : QString(); }

    bool isBusy() const { return m_longEdit.isRunning(); }

signals:
    /// The history.
    void changed();
    /// A game of the file has been added, moved or removed.
    void gamesArranged();
    void editUndone(const QString& name);
    void editRedone(const QString& name);
    /// A step was passed over, because its moves have since been played in the game.
    void undoRefused();
    /// Any other change to the record cancels `task`.
    void longEditStarted(wuzi::AnyTask& task);

private:
    History& history() const { return m_document->history(); }
    NodeId tried() const { return m_model.shared()->tried(); }
    bool isInTriedBranch(NodeId node) const;
    /// Keeps the tried moves without telling the model's listeners, for an edit that is about to. A field
    /// that is being typed in would otherwise be filled in anew.
    void adoptTried();
    void followModel();
    void openShownGame();
    History::Step stepFor(const RecordEdit& edit) const;
    bool removesMovesPlayedSince(const History::Step& step, const RecordEdit::Change& change) const;
    void push(const RecordEdit& edit);
    /// Stands on `place` afterwards, or stays if that is NodeId::None. False if the change would take away
    /// moves that were played, and so is not made.
    bool apply(const RecordEdit::Change& change, NodeId place = NodeId::None);
    void run(const History::Step& step, bool isForward, const std::function<void(bool isMade)>& then);

    GameModel& m_model;
    Document* m_document = nullptr;
    Task<GameRecord> m_longEdit;
};

} // namespace wuzi
