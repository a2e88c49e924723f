#pragma once

#include "core/engine/search.h"
#include "core/engine/solver.h"

#include <functional>

namespace wuzi {

// These calls block. Their limits are in nodes, so that they answer alike on any machine.

/// How many moves the winner makes in a win of so many plies.
constexpr int winnersMoves(std::size_t plies)
{
    return static_cast<int>((plies + 1) / 2);
}

/// Whether a learner could follow this win on the board. A longer one is explained by its first shapes.
constexpr bool isWinInSight(Score score)
{
    constexpr int mostMoves = 7;
    return score.isWin() && winnersMoves(score.plies()) <= mostMoves;
}

struct ForcedWin {
    /// From the winner's first move to the five; empty if no win was found.
    std::vector<Move> line{};
    WinBy means = WinBy::Threats;
    /// With no line: it is proven that there is no such win.
    bool isRuledOut = false;
    /// No defence lasts longer. `line` may be shorter.
    int plies = 0;
};

/// A win for the side to move: by the plainest of the means that `means` allows.
ForcedWin findForcedWin(const Position& position, WinBy means, const SolveLimits& limits,
                        const std::stop_token& stop = {});

/// `line`, a win for the side to move, or a shorter one by the same means: the shortest, if `nodes` suffice.
std::vector<Move> shortened(const Position& position, std::vector<Move> line, WinBy means,
                            std::uint64_t nodes, const std::stop_token& stop = {});

/// The same for a whole win, with its bound.
ForcedWin shortened(const Position& position, ForcedWin win, std::uint64_t nodes,
                    const std::stop_token& stop = {});
/// The shortest win that begins with a quiet threat and goes on by threats, each within `limits`.
ForcedWin findQuietWin(const Position& position, const SolveLimits& limits, const std::stop_token& stop = {});
/// The win that the opponent would have if the side to move did nothing.
ForcedWin findThreat(const Position& position, const SolveLimits& limits, const std::stop_token& stop = {});

/// The full search's best line. A search does not weigh a move that has no rival, so this looks at what
/// follows such a move instead. Empty if there is no move to make.
std::optional<ScoredLine> weighedLine(Search& search, const SearchRequest& request,
                                      const std::stop_token& stop = {});

/// The score of a move, given the opponent's after it.
constexpr Score scoreThrough(Score reply)
{
    if (!reply.isProven())
        return -reply;
    return reply.isWin() ? Score::lossIn(reply.plies() + 1) : Score::winIn(reply.plies() + 1);
}

/// What comes of one move against an attack.
struct Resistance {
    enum class Result : std::uint8_t {
        /// The attacker has no win by the stated means afterwards.
        Holds,
        /// A four that must be blocked, after which the threat is still there and can still be met.
        Delays,
        Fails,
        Unknown
    };

    Move move;
    Result result = Result::Unknown;
    /// The attacker's win if it fails; the block if it delays.
    std::vector<Move> line{};
    /// If it fails: no defence lasts longer against that win.
    int plies = 0;
};

Resistance tryDefence(const Position& position, Move move, WinBy means, std::uint64_t nodes,
                      const std::stop_token& stop = {});

struct DefenceSearch {
    WinBy means = WinBy::Threats;
    /// For each move.
    std::uint64_t nodes = 1'000'000;
    /// Tried first, in this order.
    std::vector<Move> likely{};
    /// The search ends once so many moves hold.
    std::size_t enough = SIZE_MAX;
    std::function<void(int percent)> onProgress{};
};

/// Tries every legal point, the likely ones first.
std::vector<Resistance> tryEveryDefence(const Position& position, const DefenceSearch& search,
                                        const std::stop_token& stop = {});

/// The moves among `tried` that have that result.
std::vector<Move> movesThat(Resistance::Result result, const std::vector<Resistance>& tried);

} // namespace wuzi
