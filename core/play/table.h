#pragma once

#include "core/play/game_clock.h"
#include "core/play/seating.h"

#include <chrono>
#include <memory>

namespace wuzi {

/// Where computers find moves without thinking.
struct Book {
    /// A legal way to take the turn, or nothing.
    std::function<std::optional<OpeningAct>(const Position&, const Opening&)> choose{};
    /// How long a move is held back.
    std::chrono::milliseconds pace{};
};

/// Hands the turn from one player of the model's game to the other, and carries out the user's commands.
class Table : public QObject {
    Q_OBJECT

public:
    Table(GameModel& model, PlayerFactory makePlayer,
          GameClock::TimeSource now = std::chrono::steady_clock::now);

    // These go by the colours that the players hold at the node on the board.
    const GameSetup& setup() const { return m_seating.setup(); }
    QString nameOf(Stone colour) const { return m_seating.info().nameOf(colour); }
    Seat seatOf(Stone colour) const { return m_seating.info().seatOf(colour); }
    int wins(Stone colour) const { return m_seating.wins(colour); }
    /// By the colours that the players began with.
    GameSetup firstSetup() const { return m_seating.info().plan.setup; }

    GameClock& clock() { return m_clock; }
    const GameClock& clock() const { return m_clock; }
    /// Whether a player other than the user is working on a move.
    bool isThinking() const;
    /// The colour that the user's commands act for; Stone::None when two computers play.
    Stone userColour() const;

    /// A point entered at this machine: a move or, at that step of an opening, an offer. It ends a pause.
    void enter(Move move);
    /// A choice or a number of an opening.
    void decide(const OpeningAct& act);
    /// These two step over the computer's moves, so that the user holds the turn afterwards.
    void undo();
    void redo();
    bool canUndo() const;

    /// Whether the user is looking through a game that has a result.
    bool isLookingBackOnEnd() const;
    /// Takes back the moves after the one that the user is looking at.
    void playOnFromHere();
    /// The user has had help, which a game against the computer remembers.
    void noteHelp();
    /// Whether there is a game for the user to resign or to draw.
    bool canConcede() const;
    void resign();
    void offerDraw();
    bool isDrawOffered() const { return m_isDrawOffered; }
    /// Hurries a thinking computer, or wakes one that waits while the user looks through the game.
    void moveNow();
    bool canMoveNow() const;

    /// While the game is out of sight, no computer moves and no clock runs.
    void setWaiting(bool isWaiting);
    bool isWaiting() const { return m_isWaiting; }

    /// Computers play what `book` gives, and think only when it gives nothing.
    void setBook(Book book) { m_book = std::move(book); }

    const Link& link() const { return m_link; }
    void setLink(Link link);
    /// Whether the game waits for a player at another machine to connect.
    bool isCutOff() const;
    bool isPresent(Stone colour) const { return m_seating.player(colour).isPresent(); }
    /// Whether a player keeps a copy of the game at another machine.
    bool isShared() const { return playerWho(&Player::sharesGame) != nullptr; }
    /// Null unless a seat is remote.
    RemotePlayer* remotePlayer() const;
    /// Hints and analysis are off while it is.
    bool isNetworkGameOn() const;
    /// False if there is no network game to ask in.
    bool askForRematch();

signals:
    /// The move that has just been made came from the book.
    void bookMovePlayed();
    /// The players, the score or isThinking() may have changed.
    void changed();
    void drawDeclined();
    /// Why an engine has just lost.
    void engineFailed(const QString& reason);
    void engineLogged(const QString& name, const QString& line, bool isSent);
    /// A move was entered, and dropped, while it was not the user's to make.
    void enteredOutOfTurn();
    /// A move was entered, and not made, while the user looked back on a game that is over.
    void enteredAfterEnd(wuzi::Move move);
    /// A move was entered, and not made, while the user looked back on a game that goes on.
    void enteredWhileLookingBack(wuzi::Move move);
    void favourWanted(wuzi::Favour favour);

private:
    Player& playerOnTurn();
    std::unique_ptr<Player> engage(const PlayerChoice& choice);
    bool isComputersTurn() const;
    Player* playerWho(bool (Player::*has)() const) const;
    bool mustOnlyLook() const;
    void carryOut(const std::function<void()>& input);
    void play(Move move);
    void seatPlayers();
    void followModel();
    void requestMove();
    void takeBookMove(quint64 number, const OpeningAct& act);
    void takeMove(quint64 number, Move move);
    void takeAct(quint64 number, const OpeningAct& act);
    void takeForfeit(quint64 number, Ending ending, const QString& reason);
    void takeFlag(Stone colour);
    void takeResignation(quint64 number);
    void takeDrawAnswer(quint64 number, bool isAccepted);

    GameModel& m_model;
    PlayerFactory m_makePlayer;
    GameClock m_clock;
    Book m_book;
    Link m_link;
    Seating m_seating{m_model};
    /// Lays out a balanced opening. Made when first needed.
    std::unique_ptr<Player> m_dealer;
    /// What the open request is about; empty if there is none.
    std::optional<std::pair<Position, Opening>> m_asked;
    quint64 m_request = 0;
    bool m_isStepping = false;
    bool m_isWaiting = false;
    bool m_isDrawOffered = false;
};

} // namespace wuzi
