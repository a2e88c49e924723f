#include "core/study/sight.h"

#include "core/study/threats.h"

namespace wuzi {
namespace {

constexpr std::uint64_t sightNodes = 100'000;

SolveLimits limitsOf(int moves)
{
    return {.nodes = sightNodes, .plies = 2 * moves - 1};
}

} // namespace

ForcedWin winWithin(const Position& position, int moves, const std::stop_token& stop)
{
    const Solution found = solve(position, WinBy::Threats, limitsOf(moves), stop);
    if (found.kind != Solution::Kind::Win)
        return {};
    return shortened(position, {.line = found.line, .plies = found.plies}, sightNodes, stop);
}

ForcedWin winThrough(const Position& position, Move move, int moves, const std::stop_token& stop)
{
    const Position after = afterMove(position, move);
    if (after.outcome().isOver() || moves < 2)
        return after.outcome().winner == position.toMove() ? ForcedWin{.line = {move}, .plies = 1}
                                                           : ForcedWin();
    Solution rest = solve(after, WinBy::Threats, {.nodes = sightNodes, .plies = 2 * moves - 2}, stop);
    if (rest.kind != Solution::Kind::Loss)
        return {};
    rest.line.insert(rest.line.begin(), move);
    return {.line = rest.line, .plies = rest.plies + 1};
}

Defence defenceWithin(const Position& position, Move move, int moves, const std::stop_token& stop)
{
    Defence tried = tryDefence(position, move, WinBy::Threats, limitsOf(moves), stop);
    if (tried.standing != Defence::Standing::Loses)
        return tried;
    const ForcedWin win =
        shortened(afterMove(position, move), {.line = tried.line, .plies = tried.plies}, sightNodes, stop);
    return {move, tried.standing, win.line, win.plies};
}

std::optional<Move> holdingMove(const Position& position, int moves, const std::vector<Move>& likely,
                                const std::stop_token& stop)
{
    const DefenceSearch search{
        .nodes = firstLookNodes, .plies = limitsOf(moves).plies, .likely = likely, .enough = 1};
    const std::vector<Move> holding =
        movesThat(Defence::Standing::NoQuickLoss, tryEveryDefence(position, search, stop));
    return holding.empty() ? std::nullopt : std::optional(holding.front());
}

} // namespace wuzi
