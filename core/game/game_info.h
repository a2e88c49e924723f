#pragma once

#include "core/game/game_plan.h"

#include <QCoreApplication>
#include <QDateTime>

namespace wuzi {

/// In a series of games a seat keeps its player, whichever colour it holds.
enum class Seat { First, Second };

/// Whose game it is, as ids of people. Any of them may be empty.
struct Participants {
    QString owner{};
    QString black{};
    QString white{};

    /// For the root of a game that has already started.
    Property toProperty() const;
    bool operator==(const Participants&) const = default;
};

/// Who plays a game, under what rules, and with what score. The members go by the colours at the start, and
/// the functions by those after any swaps. This alone reads and writes the properties that hold them.
struct GameInfo {
    Q_DECLARE_TR_FUNCTIONS(wuzi::GameInfo)

public:
    /// A record that was not played in Wuzi gives two people, and no start.
    static GameInfo of(const GameRecord& record);
    /// Without parsing it. If not, of() would give no start.
    static bool mayBeIn(const QByteArray& sgf);
    /// Quicker than of(), for those who need nothing else.
    static OpeningChoice openingOf(const GameRecord& record);
    /// Wuzi's own statement, or else the protocol that the file's rule names. Empty if neither says, so that
    /// the opening need not have been free.
    static std::optional<OpeningChoice> statedOpeningOf(const GameRecord& record);
    /// An empty `protocol` leaves it to the file's own words. One for Renju makes that the rule.
    static void stateProtocol(GameRecord& record, std::optional<Protocol> protocol);
    /// Makes the record name the players by the colours that they hold now. True if that changed it.
    static bool followSwaps(GameRecord& record, bool isSwapped);

    /// For the root of a game in which the person has had a hint, a warning or a move back.
    static Property helpProperty();
    /// A game with `moves`, or else with its named opening or its extra stones.
    GameRecord newRecord(std::span<const Move> moves = {}) const;
    /// Leaves the record's stones and moves as they are.
    void writeTo(GameRecord& record) const;
    /// For the next game of the same two players, after this one ended with `winner`.
    GameInfo rematch(Stone winner, bool changesColours) const;

    /// The colour that the holder of `colour` began with.
    Stone firstColourOf(Stone colour) const
    {
        return isSwapped && colour != Stone::None ? opponent(colour) : colour;
    }
    GameSetup setup() const { return isSwapped ? plan.setup.swapped() : plan.setup; }
    Seat seatOf(Stone colour) const;
    int earlierWinsOf(Stone colour) const
    {
        return firstColourOf(colour) == Stone::Black ? blackWins : whiteWins;
    }
    /// What to call the holder of `colour`, in the present language.
    QString nameOf(Stone colour) const;
    /// All that nameOf() may give for a person without a name, such as "You".
    static QStringList standInNames();
    /// The players and the start.
    QString title() const;
    /// The colour of the only person at this machine; Stone::None if there are two, or none.
    Stone loneHuman() const { return firstColourOf(plan.loneHuman()); }
    /// The colour of the person with that id, or else of the lone person if the game `isTheirs`.
    Stone colourOf(const QString& person, bool isTheirs) const;

    GamePlan plan{};
    QDateTime start{};
    Participants people{};
    /// The games that each has won before this one.
    int blackWins = 0;
    int whiteWins = 0;
    /// Empty until the two have changed colours for a rematch.
    std::optional<Seat> blackSeat{};
    bool isFromPosition = false;
    /// How many moves that position had. Earlier versions did not note it, and a lesson has no such number.
    std::optional<int> givenMoves{};
    bool isSwapped = false;
    bool hadHelp = false;
};

/// One or two moves, no notes, and no friend to go on with: such a game of mine is neither listed nor
/// counted.
bool isFalseStart(const GameRecord& game);

/// The level of the computer that a person has beaten in `game`, from the start and with no extra stones.
std::optional<int> levelBeatenIn(const GameRecord& game);

} // namespace wuzi
