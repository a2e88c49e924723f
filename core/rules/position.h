#pragma once

#include "core/rules/board.h"
#include "core/rules/foul.h"
#include "core/rules/move.h"
#include "core/rules/outcome.h"

#include <optional>
#include <vector>

namespace wuzi {

/// Why the referee does not allow a move.
enum class Refusal : std::uint8_t { GameOver, OffBoard, Occupied, Forbidden, NoPassInRule, PassTooEarly };

/// A board, the side to move and the state of the game. This is the one referee. To undo, keep a copy.
class Position {
public:
    explicit Position(Variant variant = {});

    Variant variant() const { return {m_rule, m_board.size()}; }
    const Board& board() const { return m_board; }
    Stone toMove() const { return m_toMove; }
    const Outcome& outcome() const { return m_outcome; }
    /// Whether the last move was a pass, so that another would draw.
    bool followsPass() const { return m_followsPass; }

    /// Empty if the side to move may play `move`.
    std::optional<Refusal> check(Move move) const;
    /// The foul that the side to move would commit on `point`.
    std::optional<Foul> foulAt(Point point) const;
    /// Every foul open to the side to move, by column and then by row; none once the game is over.
    std::vector<Foul> fouls() const;

    /// Plays `move` whether or not check() allows it, because records hold illegal moves. A stone on a taken
    /// or off-board point only uses up the turn. A foul loses, but a further move waives it, as an unclaimed
    /// foul is waived over the board. The first five stands.
    void play(Move move);
    /// Lets a game that ended on a foul go on.
    void waiveFoul();

    /// Setting up: changes a point without a move. A five that stands afterwards decides the game.
    void setStone(Point point, Stone stone);
    void setToMove(Stone colour) { m_toMove = colour; }
    /// Without the stone on `point`, and with its owner to move.
    Position takenBack(Point point) const;

    bool operator==(const Position&) const = default;

private:
    Outcome outcomeOfPlacing(Point point) const;
    Outcome outcomeOnBoard() const;

    Rule m_rule;
    Board m_board;
    Stone m_toMove = Stone::Black;
    bool m_followsPass = false;
    Outcome m_outcome;
};

/// The vacant points where `colour` makes five.
std::vector<Point> winningPoints(const Position& position, Stone colour);

} // namespace wuzi
