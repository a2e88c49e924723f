#pragma once

#include "core/game/game_model.h"
#include "core/game/game_setup.h"
#include "core/game/player.h"

#include <array>
#include <chrono>
#include <memory>

namespace wuzi {

/// A seat keeps its player and its score, whichever colour it holds.
enum class Seat : std::uint8_t { First, Second };

using PlayerFactory = std::function<std::unique_ptr<Player>(const PlayerChoice&)>;

/// Where computers find moves without thinking.
struct Book {
    /// A legal move, or nothing.
    std::function<std::optional<Point>(const Position&)> choose{};
    /// How long a move is held back.
    std::chrono::milliseconds pace{};
};

/// The two players of the model's game: hands the turn from one to the other and keeps the running score.
class Table : public QObject {
    Q_OBJECT

public:
    Table(GameModel& model, PlayerFactory makePlayer, QObject* parent = nullptr);

    /// Both players are human while a record is studied.
    const GameSetup& setup() const { return m_setup; }
    Seat seatOf(Stone colour) const { return colour == m_firstSeatColour ? Seat::First : Seat::Second; }
    /// Games won since the players or the variant last changed, the present one included.
    int wins(Stone colour) const;
    /// Whether a player other than the user is working on a move.
    bool isThinking() const;
    /// The colour that the user's commands act for; Stone::None when two computers play.
    Stone userColour() const;

    /// A move entered at this machine.
    void enter(Move move);
    /// These two step over the computer's moves, so that the user holds the turn afterwards.
    void undo();
    void redo();
    bool canUndo() const;

    /// Whether there is a game for the user to resign or to draw.
    bool canConcede() const;
    void resign();
    void offerDraw();
    bool isDrawOffered() const { return m_isDrawOffered; }
    /// Hurries a thinking computer, or wakes one that waits while the user looks through the game.
    void moveNow();
    bool canMoveNow() const;

    /// Computers play what `book` gives, and think only when it gives nothing.
    void setBook(Book book) { m_book = std::move(book); }

signals:
    /// The move that has just been made came from the book.
    void bookMovePlayed();
    /// The players, the score or isThinking() may have changed.
    void changed();
    void drawDeclined();
    /// A move was entered, and dropped, while a computer was thinking.
    void enteredOutOfTurn();

private:
    struct Occupant {
        std::unique_ptr<Player> player;
        int earlierWins = 0;
    };

    Occupant& occupant(Stone colour) { return m_seats[static_cast<size_t>(seatOf(colour))]; }
    bool isComputersTurn() const;
    void seatPlayers();
    void followModel();
    void requestMove();
    void takeBookMove(quint64 number, Point point);
    void takeMove(quint64 number, Move move);
    void takeResignation(quint64 number);
    void takeDrawAnswer(quint64 number, bool isAccepted);

    GameModel& m_model;
    PlayerFactory m_makePlayer;
    Book m_book;
    GameSetup m_setup;
    std::array<Occupant, 2> m_seats;
    Stone m_firstSeatColour = Stone::Black;
    /// The position that the open request is about; empty if there is none.
    std::optional<Position> m_asked;
    quint64 m_request = 0;
    bool m_isStepping = false;
    bool m_isDrawOffered = false;
};

} // namespace wuzi
