#pragma once

#include "core/rules/opening.h"

#include <list>

namespace wuzi {

/// What is known of a position of an opening, and of those after it.
struct OpeningNode {
    /// Null if that move is not among `next`.
    const OpeningNode* find(Point move) const;
    /// Adds the move to `next` if it is not there.
    OpeningNode& after(Point move);

    Position position{};
    /// The stone that led here.
    Point point{};
    /// Black's, with free play from here on. Only a proof gives 0 or 1.
    std::optional<double> chance{};
    int depth = 0;
    /// The best so many moves are among `next`, as a search of `rankedDepth` has them.
    int rankedMoves = 0;
    int rankedDepth = 0;
    /// As an offer, it would repeat an earlier one of its siblings.
    bool isRepeated = false;
    std::list<OpeningNode> next{};
};

/// A way to take a step, and the chance that it leaves the player who takes it, whichever colour they end
/// with.
struct RatedAct {
    OpeningAct act;
    double worth = 0;

    bool operator==(const RatedAct&) const = default;
};

// The one minimax over a protocol's steps. It goes by the moves that are known, and gives nothing where there
// are too few.

/// The chance of the player who holds Black at this step.
std::optional<double> worthToBlack(const OpeningNode& node, const Opening& opening);
/// To the player whose step it is.
std::optional<double> worthOf(const OpeningNode& node, const Opening& opening, const OpeningAct& act);
/// The best first. Of offers that are worth the same, the stronger move; of numbers, the smaller.
std::vector<RatedAct> ratedActs(const OpeningNode& node, const Opening& opening);

/// The distinct next moves that have been searched as deeply as the ranking, with the best for Black first.
std::vector<const OpeningNode*> bestForBlack(const OpeningNode& node);

} // namespace wuzi
