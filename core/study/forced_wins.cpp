#include "core/study/forced_wins.h"

#include "core/engine/search.h"
#include "core/study/shapes.h"
#include "core/study/threats.h"

#include <algorithm>

namespace wuzi {

ForcedWin findForcedWin(const Position& position, WinBy means, const SolveLimits& limits,
                        const std::stop_token& stop)
{
    Solution solution;
    for (const WinBy tried : {WinBy::Fours, WinBy::Threats, WinBy::AnyMeans}) {
        // The last call tries the threats again, so they get only a short look before it.
        SolveLimits share = limits;
        if (means == WinBy::AnyMeans && tried != means)
            share.nodes = std::min(firstLookNodes, limits.nodes.value_or(firstLookNodes));
        solution = solve(position, tried, share, stop);
        if (solution.kind == Solution::Kind::Win)
            return {solution.line, tried, false, solution.plies};
        if (tried == means || solution.kind == Solution::Kind::Loss)
            break;
    }
    return {{}, means, solution.kind != Solution::Kind::Unknown};
}

ForcedWin findShortestWin(const Position& position, WinBy means, const SolveLimits& limits,
                          const std::stop_token& stop, const std::function<void(const ForcedWin&)>& onFirst)
{
    const auto winOf = [&](const Solution& found) -> ForcedWin {
        if (found.kind != Solution::Kind::Win)
            return {{}, means, found.kind != Solution::Kind::Unknown};
        for (const WinBy plainer : {WinBy::Fours, WinBy::Threats}) {
            if (plainer == means)
                break;
            if (const Solution same =
                    solve(position, plainer, {.nodes = firstLookNodes, .plies = found.plies});
                same.kind == Solution::Kind::Win)
                return {same.line, plainer, false, same.plies, found.isShortest};
        }
        return {found.line, means, false, found.plies, found.isShortest};
    };
    return winOf(solveShortest(position, means, limits, stop, [&](const Solution& first) {
        if (onFirst && first.kind == Solution::Kind::Win)
            onFirst(winOf(first));
    }));
}

ForcedWin shortened(const Position& position, ForcedWin win, std::uint64_t nodes, const std::stop_token& stop)
{
    while (win.plies > 1) {
        Solution shorter = solve(position, win.means, {.nodes = nodes, .plies = win.plies - 2}, stop);
        if (shorter.kind != Solution::Kind::Win || shorter.plies >= win.plies)
            break;
        win.line = std::move(shorter.line);
        win.plies = shorter.plies;
    }
    return win;
}

ForcedWin findQuietWin(const Position& position, const SolveLimits& limits, const std::stop_token& stop)
{
    ForcedWin win{.means = WinBy::AnyMeans};
    for (const Point point : pointsMaking(position, Motif::QuietThreat)) {
        SolveLimits rest = limits;
        if (!win.line.empty() || limits.plies)
            rest.plies = win.line.empty() ? *limits.plies - 1 : win.plies - 3;
        const Solution solution = solve(afterMove(position, point), WinBy::Threats, rest, stop);
        if (solution.kind != Solution::Kind::Loss)
            continue;
        win.line = solution.line;
        win.line.insert(win.line.begin(), point);
        win.plies = solution.plies + 1;
    }
    return win;
}

ForcedWin findThreat(const Position& position, const SolveLimits& limits, const std::stop_token& stop)
{
    return findForcedWin(withTurn(position, opponent(position.toMove())), WinBy::Threats, limits, stop);
}

std::optional<ScoredLine> weighedLine(Search& search, const SearchRequest& request,
                                      const std::stop_token& stop)
{
    const SearchReport report = search.runUntil(stop, request);
    if (report.lines.empty())
        return std::nullopt;
    const ScoredLine& best = report.lines.front();
    const Position& position = request.position;
    if (best.score.isProven() || report.depth > 1 || stop.stop_requested() ||
        standingThreats(position, opponent(position.toMove())).empty())
        return best;

    SearchRequest next = request;
    next.position.play(best.moves.front());
    next.excluded.clear();
    std::optional<ScoredLine> reply = weighedLine(search, next, stop);
    if (!reply)
        return best;
    reply->moves.insert(reply->moves.begin(), best.moves.front());
    return ScoredLine{scoreThrough(reply->score), reply->moves};
}

} // namespace wuzi
