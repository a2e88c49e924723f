#pragma once

#include "core/rules/position.h"
#include "core/study/motif.h"

#include <span>
#include <vector>

namespace wuzi {

// What moves make and stop, in players' terms. No call searches more than a few thousand nodes.

/// Stones of one colour on one line, named by what they can become.
struct LineShape {
    enum class Kind : std::uint8_t { ClosedTwo, OpenTwo, ClosedThree, OpenThree, Four, OpenFour, Five };

    Kind kind = Kind::ClosedTwo;
    Stone colour = Stone::None;
    /// In line order.
    std::vector<Point> stones{};

    bool mustBeAnswered() const { return kind >= Kind::OpenThree; }
    bool hasGap() const;
    bool operator==(const LineShape&) const = default;
};

using LineShapes = std::vector<LineShape>;

/// The shapes that the stone on `point` is part of, strongest first.
LineShapes shapesAt(const Position& position, Point point);
/// The open threes and the fours of `colour`, strongest first.
LineShapes threatsOf(const Position& position, Stone colour);

struct MoveEffect {
    /// The strongest thing that the move makes, from Motif::Five to Motif::TwoTwos.
    std::optional<Motif> makes{};
    /// The shapes that amount to that. For a quiet threat, those that the move adds to.
    LineShapes made{};
    /// The opponent's shapes that it spoils, strongest first.
    LineShapes stopped{};

    /// Whether the opponent has to answer it.
    bool forces() const { return makes && makes <= Motif::QuietThreat; }
    bool isFour() const { return !made.empty() && made.front().kind >= LineShape::Kind::Four; }
    bool stops(LineShape::Kind kind) const;
};

MoveEffect effectOf(const Position& position, Move move);
/// Where the side to move makes `motif`, and nothing stronger.
std::vector<Point> pointsMaking(const Position& position, Motif motif);

/// How a forced win goes.
struct WinningPlan {
    /// Motif::FourChain, ThreatChain or QuietThreat; or the finish, if the first move makes that.
    Motif way = Motif::ThreatChain;
    /// The fork, or else the open four or five, that decides. Empty if the line stops short of it.
    std::optional<Motif> finish{};
    /// Of the finish, or else of the first move.
    Point point{};
    LineShapes shapes{};

    bool isImmediate() const { return finish == way; }
};

/// `line` is a win for the side to move, and not empty.
WinningPlan planOf(Position position, std::span<const Move> line);

} // namespace wuzi
