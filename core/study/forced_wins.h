#pragma once

#include "core/engine/search.h"
#include "core/engine/shortest_win.h"

namespace wuzi {

// These calls block. Their limits are in nodes, so that they answer alike on any machine.

/// Whether a learner could follow this win on the board. A longer one is explained by its first shapes.
constexpr bool isWinInSight(Score score)
{
    constexpr int mostMoves = 7;
    return score.isWin() && winnersMoves(score.plies()) <= mostMoves;
}

/// Enough to refute nearly every move, so that a hard question does not hold up an easy one.
inline constexpr std::uint64_t firstLookNodes = 20'000;

struct ForcedWin {
    /// From the winner's first move to the five; empty if no win was found.
    std::vector<Move> line{};
    WinBy means = WinBy::Threats;
    /// Where there is no line, whether it is proven that there is no such win.
    bool isRuledOut = false;
    /// No defence lasts longer. `line` may be shorter.
    int plies = 0;
    /// No win is quicker, by any means.
    bool isShortest = false;
};

/// A win for the side to move: by the plainest of the means that `means` allows.
ForcedWin findForcedWin(const Position& position, WinBy means, const SolveLimits& limits,
                        const std::stop_token& stop = {});

/// The shortest that solveShortest() finds, with the plainest means that give so short a win.
ForcedWin findShortestWin(const Position& position, WinBy means, const SolveLimits& limits,
                          const std::stop_token& stop = {},
                          const std::function<void(const ForcedWin&)>& onFirst = {});

/// `win`, which is for the side to move, or a shorter one by the same means: the shortest, if `nodes`
/// suffice.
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

} // namespace wuzi
