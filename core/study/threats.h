#pragma once

#include "core/rules/position.h"

#include <span>

namespace wuzi {

/// A shape on the board that must be answered.
struct StandingThreat {
    enum class Kind : std::uint8_t { OpenThree, Four, OpenFour };

    Kind kind = Kind::OpenThree;
    /// In line order.
    std::vector<Point> stones;
    /// Where it becomes a five or, for a three, an open four.
    std::vector<Point> points;
};

/// The fours and then the open threes of `colour`, whoever is to move. A three that only a foul could
/// extend is none.
std::vector<StandingThreat> standingThreats(const Position& position, Stone colour);

/// The vacant points where `colour` makes five.
std::vector<Point> winningPoints(const Position& position, Stone colour);

/// The first point in `line` where Black, to move, would have to block a four and may not.
std::optional<Point> forbiddenBlockIn(Position position, std::span<const Move> line);

/// Whether `move` leaves its player with a point that makes five.
bool makesFour(const Position& position, Move move);

Position afterMove(Position position, Move move);
/// The same stones with `colour` to move.
Position withTurn(Position position, Stone colour);

} // namespace wuzi
