#pragma once

#include "core/game/game_model.h"
#include "core/game/game_setup.h"
#include "core/play/player.h"

#include <array>
#include <memory>

namespace wuzi {

/// A seat keeps its player and its score, whichever colour it holds.
enum class Seat : std::uint8_t { First, Second };

using PlayerFactory = std::function<std::unique_ptr<Player>(const PlayerChoice&)>;

/// Who holds which colour in the model's game, what they are called, and how many games each has won.
class Seating {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Seating)

public:
    explicit Seating(const GameModel& model) : m_model(model) {}

    /// By the colours that the players hold now. Both are human while a record is studied.
    const GameSetup& setup() const { return m_setup; }
    /// By the colours that they began with.
    GameSetup firstSetup() const { return m_isSwapped ? m_setup.swapped() : m_setup; }
    Seat seatOf(Stone colour) const { return colour == m_firstSeatColour ? Seat::First : Seat::Second; }
    Player& player(Stone colour) const { return *m_seats[indexOf(colour)].player; }
    /// What to call the holder of `colour`.
    QString nameOf(Stone colour) const;
    /// Games won since the players or the variant last changed, the present one included.
    int wins(Stone colour) const;

    /// For the root of a game: what the players who begin it as Black and as White have won before.
    static Property scoreMark(int black, int white);
    /// The games won before the present one, for its record to carry through a restart. Empty if there are
    /// none.
    Properties earlierScore() const;
    /// The same with the present game, for the record of the next one between these two.
    Properties nextScore(bool changesColours) const;

    /// Keeps the result of a game that is about to be replaced.
    void bankResult();
    /// For the model's new game. The same two players stay, with their score; others are made by `engage`.
    void seatPlayers(const PlayerFactory& engage);
    /// Hands the colours over if the opening has swapped them since the last call.
    void followSwaps();

private:
    struct Occupant {
        std::unique_ptr<Player> player;
        int earlierWins = 0;
        /// With the game that is being replaced, which counts unless it is only laid out again.
        int bankedWins = 0;
    };

    std::size_t indexOf(Stone colour) const { return static_cast<std::size_t>(seatOf(colour)); }
    Stone colourInRecord(Stone colour) const;
    void exchangeColours();
    void seatAnew(const PlayerFactory& engage);

    const GameModel& m_model;
    GameSetup m_setup;
    QDateTime m_start;
    /// People are told from other people by their names alone.
    QStringList m_names;
    std::array<Occupant, 2> m_seats;
    Stone m_firstSeatColour = Stone::Black;
    bool m_isSwapped = false;
};

} // namespace wuzi
