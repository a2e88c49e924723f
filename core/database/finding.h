#pragma once

#include "core/rules/position.h"

#include <QString>

#include <chrono>

namespace wuzi {

/// What an engine has found out about a position, for the side to move.
struct Finding {
    /// An estimate may be only a limit.
    enum class Bound : std::uint8_t { Exact, AtLeast, AtMost };

    static Finding settled(SideResult result, std::optional<int> plies);

    SideResult result = SideResult::Unknown;
    /// The result is another program's word, and no proof of Wuzi's.
    bool isClaim = false;
    /// A win or a loss comes within so many moves of both sides. A claim may not say.
    std::optional<int> plies{};
    /// From 0 to 1; a draw counts half.
    double chance = 0.5;
    Bound bound = Bound::Exact;
    int depth = 0;
    /// Its source: an engine or an imported file. Empty for Wuzi's own.
    QString engine{};
    /// The best play, as far as it is known.
    std::vector<Move> line{};
    /// This very position was searched, and was not just one of the moves in a search of another.
    bool isSearched = false;
    /// Something better is known. It may be shown faint, and is never counted, written or exported.
    bool isSuperseded = false;

    bool isSettled() const { return result != SideResult::Unknown; }
    bool isProof() const { return isSettled() && !isClaim; }
    /// Whether it can be written as a label.
    bool isFirm() const { return !isSuperseded && bound == Bound::Exact; }
    /// Whether a move is at least as good as this says, so that it can be ranked and counted.
    bool isAssured() const { return !isSuperseded && bound != Bound::AtMost; }
    /// This finding as it reads in the position before `move`.
    Finding before(Move move) const;
    /// This finding as it reads once the first move of its line is played.
    Finding afterFirstMove() const;
    /// Of one source's findings on a position, the higher counts: a proof, a claim, the deeper estimate.
    int rank() const;
    /// Of two findings on different moves, the side to move prefers the higher.
    std::pair<double, int> merit() const;

    bool operator==(const Finding&) const = default;
};

/// What tells an engine from another of the same name, and from its other versions. Any part may be empty.
struct EngineIdentity {
    QString version{};
    /// What it calls itself.
    QString ownName{};
    /// Of its program, unless that runs with options, which may make it another engine.
    QString path{};
};

/// What one search of a position has given.
struct Discovery {
    Position position{};
    /// One for each move, whose line begins with that move; the best first.
    std::vector<Finding> moves{};
    /// False if some moves were left out, so that the first may not be the best.
    bool coversAllMoves = true;
    /// How long a search that covered all moves has run, if that is to be remembered.
    std::chrono::milliseconds time{};
    EngineIdentity identity{};
};

/// The stones and the side to move: as much of a position as a finding is about.
struct Placement {
    static Placement of(const Position& position)
    {
        return {position.variant().rule, position.board(), position.toMove()};
    }
    Position position() const;

    Rule rule = Rule::Freestyle;
    Board board{};
    Stone toMove = Stone::Black;
};

} // namespace wuzi
