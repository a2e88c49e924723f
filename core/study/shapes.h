#pragma once

#include "core/study/motif.h"
#include "core/study/threats.h"

#include <span>
#include <vector>

namespace wuzi {

// What moves make and stop, in players' terms. No call searches more than a few thousand nodes.

/// The shapes that the stone on `point` is part of, strongest first.
LineShapes shapesAt(const Position& position, Point point);
/// The open threes and the fours of `colour`, strongest first. Unlike standingThreats(), it leaves out a
/// three that lies in the line of another threat.
LineShapes threatsOf(const Position& position, Stone colour);

LineShapes openTwosOf(const Position& position, Stone colour);

struct MoveEffect {
    /// The strongest thing that the move makes, from Motif::Five to Motif::TwoTwos.
    std::optional<Motif> makes{};
    /// The shapes that amount to `makes`. For a quiet threat, those that the move adds to.
    LineShapes made{};
    /// The opponent's shapes that the move spoils, strongest first.
    LineShapes stopped{};

    /// Whether the opponent has to answer the move.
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
    /// Where the finish, or else the first move, is played. `shapes` are those that it makes.
    Point point{};
    LineShapes shapes{};

    bool isImmediate() const { return finish == way; }
};

/// `line` is a win for the side to move, and not empty.
WinningPlan planOf(Position position, std::span<const Move> line);

} // namespace wuzi
