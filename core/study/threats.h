#pragma once

#include "core/rules/position.h"

#include <span>
#include <vector>

namespace wuzi {

/// Stones of one colour on one line, named by what they can become.
struct LineShape {
    enum class Kind : std::uint8_t { ClosedTwo, OpenTwo, ClosedThree, OpenThree, Four, OpenFour, Five };

    Kind kind = Kind::ClosedTwo;
    Stone colour = Stone::None;
    /// In line order.
    std::vector<Point> stones{};
    /// Where a four becomes a five, or an open three an open four. Empty for other shapes.
    std::vector<Point> points{};

    bool mustBeAnswered() const { return kind >= Kind::OpenThree; }
    bool hasGap() const;
    bool operator==(const LineShape&) const = default;
};

using LineShapes = std::vector<LineShape>;

/// The fours and then the open threes of `colour`, whoever is to move. A three that only a foul could
/// extend is none.
LineShapes standingThreats(const Position& position, Stone colour);

/// The first point in `line` where Black, to move, would have to block a four and may not.
std::optional<Point> forbiddenBlockIn(Position position, std::span<const Move> line);

/// Whether `move` leaves its player with a point that makes five.
bool makesFour(const Position& position, Move move);

Position afterMove(Position position, Move move);
/// The same stones with `colour` to move.
Position withTurn(Position position, Stone colour);

} // namespace wuzi
