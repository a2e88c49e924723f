#pragma once

#include "core/game/shared_record.h"
#include "core/rules/opening.h"

#include <QObject>

#include <functional>
#include <memory>

namespace wuzi {

/// The record on the board and the place in it. Every new move passes the referee here, whoever made it.
class GameModel : public QObject {
    Q_OBJECT

public:
    enum class Mode {
        Game, ///< What is played becomes the main line, and the record's result follows it.
        Study ///< New moves become side variations, and the record's result is left alone.
    };
    enum class FoulPolicy { Refuse, Lose };

    explicit GameModel(QObject* parent = nullptr);

    const GameRecord& record() const { return m_shared->record(); }
    const std::shared_ptr<SharedRecord>& shared() const { return m_shared; }
    NodeId currentNode() const { return m_current; }
    const Position& position() const { return m_position; }
    Mode mode() const { return m_mode; }
    /// The protocol as it stands here. It binds only a game; in study it is always over.
    const Opening& opening() const { return m_opening; }
    /// The colour whose holder acts next, which in an opening need not be the side to move; Stone::None while
    /// the program deals.
    Stone turn() const { return m_opening.isOver() ? m_position.toMove() : m_opening.step().actor; }
    /// The position's outcome or, at the end of a game's main line, a resignation or an agreed draw.
    Outcome outcome() const;
    /// The foul that the last move lost by.
    std::optional<Foul> losingFoul() const;
    /// Whether the user walked back into the record to look, in which case no computer should move.
    bool isLookingBack() const { return m_current != endOfGame(); }
    /// Where the game stands: the end of the main line.
    NodeId endOfGame() const { return record().tree.endOfLine(NodeId::Root); }
    /// Takes back the moves after the one that is being looked at. They stay as a variation, for redo().
    void playOnFromHere();

    FoulPolicy foulPolicy() const { return m_foulPolicy; }
    void setFoulPolicy(FoulPolicy policy) { m_foulPolicy = policy; }

    /// Stands in a record that others may share, and follows their changes to it.
    void open(std::shared_ptr<SharedRecord> shared, NodeId node, Mode mode = Mode::Game);
    void start(GameRecord record, NodeId node = NodeId::Root, Mode mode = Mode::Game);
    /// A game that goes on from the end of its main line.
    void startAtEnd(const GameRecord& record) { start(record, record.tree.endOfLine(NodeId::Root)); }
    /// Returns false, and keeps the turn, if the move is refused.
    bool play(Move move) { return playWith(move, m_foulPolicy); }
    bool playWith(Move move, FoulPolicy policy);
    /// Returns false if the opening protocol refuses the act.
    bool act(const OpeningAct& act);
    void resign(Stone colour);
    /// Ends a game for a reason that the board does not show.
    void declare(const Outcome& outcome);
    void agreeDraw();

    /// Takes back a resignation or an agreed draw, or else a move. The move stays as a variation.
    void undo();
    void redo();
    bool canUndo() const;
    bool canRedo() const { return nextNode() != NodeId::None; }

    void goTo(NodeId node);
    /// Where redo() leads: back along the line last visited, or else down the main line.
    NodeId nextNode() const;
    /// The last node that repeated redo() would reach.
    NodeId lastNode() const;

    /// Changes the record in any other way. `change` returns the node to stand on afterwards.
    void edit(const std::function<NodeId(GameRecord&)>& change);

    /// Sets properties that nothing on this model's view depends on, such as clock times. It emits no signal.
    void note(NodeId node, const Properties& properties);

signals:
    void gameAboutToBeReplaced();
    void gameStarted();
    void moveMade(wuzi::Stone colour, wuzi::Move move);
    void moveUndone(wuzi::Stone colour, wuzi::Move move);
    /// A step of the opening that placed no stone.
    void actUndone();
    void moveRefused(wuzi::Refusal refusal, wuzi::Move move);
    void actRefused(wuzi::OpeningRefusal refusal, const wuzi::OpeningAct& act);
    void gameEnded(const wuzi::Outcome& outcome);
    /// The tree or a property changed.
    void recordChanged();
    /// Anything changed, the current node included. Comes before moveMade, moveUndone and gameEnded.
    void changed();

private:
    GameRecord& editable() { return m_shared->m_record; }
    void followChange(const QObject* author);
    void standOn(NodeId node);
    void advanceTo(NodeId child, bool isNew);
    bool updateMainLine();
    bool isAtDeclaredEnd() const;
    void announceChange(bool inRecord);

    std::shared_ptr<SharedRecord> m_shared = std::make_shared<SharedRecord>();
    NodeId m_current = NodeId::Root;
    /// The deepest node visited on the line through m_current.
    NodeId m_furthest = NodeId::Root;
    Position m_position;
    Opening m_opening;
    Mode m_mode = Mode::Game;
    FoulPolicy m_foulPolicy = FoulPolicy::Refuse;
};

} // namespace wuzi
