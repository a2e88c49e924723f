#include "core/study/forced_wins.h"

#include "core/engine/search.h"
#include "core/study/shapes.h"
#include "core/study/threats.h"

#include <algorithm>

namespace wuzi {
namespace {

/// Enough to refute nearly every move, so that a hard one does not hold up the finding of an easy defence.
constexpr std::uint64_t firstLookNodes = 20'000;

std::vector<Resistance> movesToTry(const Position& position, const std::vector<Move>& likely)
{
    std::vector<Move> moves = likely;
    for (const Point point : position.board().points())
        moves.emplace_back(point);
    std::vector<Resistance> untried;
    for (const Move move : moves) {
        if (!move.isPass() && !position.check(move) &&
            std::ranges::count(untried, move, &Resistance::move) == 0)
            untried.push_back({move});
    }
    return untried;
}

} // namespace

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
        if (solution.verdict == Solution::Verdict::Win)
            return {solution.line, tried, false, solution.plies};
        if (tried == means || solution.verdict == Solution::Verdict::Loss)
            break;
    }
    return {{}, means, solution.verdict != Solution::Verdict::Unknown};
}

ForcedWin shortened(const Position& position, ForcedWin win, std::uint64_t nodes, const std::stop_token& stop)
{
    while (win.plies > 1) {
        Solution shorter = solve(position, win.means, {.nodes = nodes, .plies = win.plies - 2}, stop);
        if (shorter.verdict != Solution::Verdict::Win || shorter.plies >= win.plies)
            break;
        win.line = std::move(shorter.line);
        win.plies = shorter.plies;
    }
    return win;
}

std::vector<Move> shortened(const Position& position, std::vector<Move> line, WinBy means,
                            std::uint64_t nodes, const std::stop_token& stop)
{
    const auto plies = static_cast<int>(line.size());
    return shortened(position, {std::move(line), means, false, plies}, nodes, stop).line;
}

ForcedWin findQuietWin(const Position& position, const SolveLimits& limits, const std::stop_token& stop)
{
    ForcedWin win{.means = WinBy::AnyMeans};
    for (const Point point : pointsMaking(position, Motif::QuietThreat)) {
        SolveLimits rest = limits;
        if (!win.line.empty() || limits.plies)
            rest.plies = win.line.empty() ? *limits.plies - 1 : win.plies - 3;
        const Solution solution = solve(afterMove(position, point), WinBy::Threats, rest, stop);
        if (solution.verdict != Solution::Verdict::Loss)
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

Resistance tryDefence(const Position& position, Move move, WinBy means, std::uint64_t nodes,
                      const std::stop_token& stop)
{
    using enum Resistance::Result;
    const Position after = afterMove(position, move);
    const Solution attack = solve(after, means, {.nodes = nodes}, stop);
    switch (attack.verdict) {
    case Solution::Verdict::Win: return {move, Fails, attack.line, attack.plies};
    case Solution::Verdict::Unknown: return {move, Unknown};
    case Solution::Verdict::Loss: return {move, Holds};
    case Solution::Verdict::None: break;
    }

    // Having to block a four breaks a chain of threats, but the attack is no weaker for it.
    const std::vector<Point> blocks = winningPoints(after, position.toMove());
    if (means == WinBy::Fours || blocks.size() != 1 || after.check(blocks.front()))
        return {move, Holds};
    const Position blocked = afterMove(after, blocks.front());
    if (findThreat(blocked, {.nodes = nodes}, stop).isRuledOut)
        return {move, Holds};
    Solution resumed = solve(blocked, means, {.nodes = nodes}, stop);
    switch (resumed.verdict) {
    case Solution::Verdict::Win: return {move, Holds};
    case Solution::Verdict::Unknown: return {move, Unknown};
    case Solution::Verdict::None: return {move, Delays, {blocks.front()}};
    case Solution::Verdict::Loss: break;
    }
    resumed.line.insert(resumed.line.begin(), blocks.front());
    return {move, Fails, resumed.line, resumed.plies + 1};
}

std::vector<Resistance> tryEveryDefence(const Position& position, const DefenceSearch& search,
                                        const std::stop_token& stop)
{
    using enum Resistance::Result;
    std::vector<Resistance> tried = movesToTry(position, search.likely);
    std::size_t holding = 0;
    for (const std::uint64_t nodes : {firstLookNodes, search.nodes}) {
        const auto open = std::ranges::count(tried, Unknown, &Resistance::result);
        int done = 0;
        for (Resistance& each : tried) {
            if (holding >= search.enough || stop.stop_requested())
                return tried;
            if (each.result != Unknown)
                continue;
            each = tryDefence(position, each.move, search.means, nodes, stop);
            holding += each.result == Holds ? 1 : 0;
            if (search.onProgress)
                search.onProgress((nodes == firstLookNodes ? 0 : 50) + static_cast<int>(50 * ++done / open));
        }
        if (search.nodes <= firstLookNodes)
            break;
    }
    return tried;
}

std::vector<Move> movesThat(Resistance::Result result, const std::vector<Resistance>& tried)
{
    std::vector<Move> moves;
    for (const Resistance& each : tried) {
        if (each.result == result)
            moves.push_back(each.move);
    }
    return moves;
}

} // namespace wuzi
