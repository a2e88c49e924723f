#pragma once

#include "core/rules/position.h"

#include <QString>

#include <chrono>

namespace wuzi {

/// What an engine has found out about a position, for the side to move.
struct Finding {
    static Finding settled(SideResult result, std::optional<int> plies);

    SideResult result = SideResult::Unknown;
    /// The result is another program's word, and no proof of Wuzi's.
    bool isClaim = false;
    /// A win or a loss comes within so many moves of both sides. A claim may not say.
    std::optional<int> plies{};
    /// From 0 to 1; a draw counts half.
    double chance = 0.5;
    int depth = 0;
    /// Empty for Wuzi's own.
    QString engine{};
    /// The best play, as far as it is known.
    std::vector<Move> line{};

    bool isSettled() const { return result != SideResult::Unknown; }
    bool isProof() const { return isSettled() && !isClaim; }
    /// This finding as it reads in the position before `move`.
    Finding before(Move move) const;
    /// This finding as it reads once the first move of its line is played.
    Finding afterFirstMove() const;
    /// Of two findings on one position, the higher counts: a proof, then a claim, then the deeper estimate.
    int rank() const;
    /// Of two findings on different moves, the side to move prefers the higher.
    std::pair<double, int> merit() const;

    bool operator==(const Finding&) const = default;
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
};

} // namespace wuzi
