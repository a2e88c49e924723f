#include "core/study/defences.h"

#include "core/engine/search.h"
#include "core/engine/win_chance.h"
#include "core/study/threats.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr std::uint64_t longestLook = 16;
/// The share of the progress that fours and threats take.
constexpr int quickPercent = 10;

Defences movesToTry(const Position& position, const std::vector<Move>& likely)
{
    std::vector<Move> moves = likely;
    for (const Point point : position.board().points())
        moves.emplace_back(point);
    Defences untried;
    for (const Move move : moves) {
        if (!move.isPass() && !position.check(move) && std::ranges::count(untried, move, &Defence::move) == 0)
            untried.push_back({move});
    }
    return untried;
}

} // namespace

Defence tryDefence(const Position& position, Move move, WinBy means, const SolveLimits& limits,
                   const std::stop_token& stop)
{
    using enum Defence::Standing;
    const Position after = afterMove(position, move);
    const Solution attack = solve(after, means, limits, stop);
    switch (attack.kind) {
    case Solution::Kind::Win: return {move, Loses, attack.line, attack.plies};
    case Solution::Kind::Unknown: return {move, Unsettled};
    case Solution::Kind::Loss: return {move, NoQuickLoss};
    case Solution::Kind::None: break;
    }

    // Having to block a four breaks a chain of threats, but the attack is no weaker for it.
    const std::vector<Point> blocks = winningPoints(after, position.toMove());
    if (means == WinBy::Fours || blocks.size() != 1 || after.check(blocks.front()))
        return {move, NoQuickLoss};
    const Position blocked = afterMove(after, blocks.front());
    if (findThreat(blocked, limits, stop).isRuledOut)
        return {move, NoQuickLoss};
    Solution resumed = solve(blocked, means, limits, stop);
    switch (resumed.kind) {
    case Solution::Kind::Win: return {move, NoQuickLoss};
    case Solution::Kind::Unknown: return {move, Unsettled};
    case Solution::Kind::None: return {move, Delays, {blocks.front()}};
    case Solution::Kind::Loss: break;
    }
    resumed.line.insert(resumed.line.begin(), blocks.front());
    return {move, Loses, resumed.line, resumed.plies + 1};
}

Defences tryEveryDefence(const Position& position, const DefenceSearch& search, const std::stop_token& stop)
{
    using enum Defence::Standing;
    Defences tried = movesToTry(position, search.likely);
    std::size_t holding = 0;
    for (const std::uint64_t nodes : {firstLookNodes, search.nodes}) {
        for (Defence& each : tried) {
            if (holding >= search.enough || stop.stop_requested())
                return tried;
            if (each.standing != Unsettled)
                continue;
            each =
                tryDefence(position, each.move, search.means, {.nodes = nodes, .plies = search.plies}, stop);
            holding += each.standing == NoQuickLoss ? 1 : 0;
        }
        if (search.nodes <= firstLookNodes)
            break;
    }
    return tried;
}

std::vector<Move> movesThat(Defence::Standing standing, const Defences& tried)
{
    std::vector<Move> moves;
    for (const Defence& each : tried) {
        if (each.standing == standing)
            moves.push_back(each.move);
    }
    return moves;
}

Defence examineDefence(const Position& position, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    using enum Defence::Standing;
    const Position after = afterMove(position, move);
    if (after.outcome().isOver())
        return {move, after.outcome().winner == after.toMove() ? Loses : Holds};
    Search search;
    for (std::uint64_t look = 1; look <= longestLook; look *= 4) {
        const std::optional<ScoredLine> attack = weighedLine(search, {after, {.nodes = look * nodes}}, stop);
        if (!attack || stop.stop_requested())
            break;
        if (attack->score.isWin())
            return {move, Loses, attack->moves, attack->score.plies()};
        if (winChance(-attack->score, position.variant().rule) >= leastHope)
            return {move, Holds};
    }
    return {move, NoQuickLoss};
}

Defences examineDefences(const Position& position, const std::vector<Move>& likely, std::uint64_t nodes,
                         const std::stop_token& stop,
                         const std::function<void(const Defences&, int)>& onProgress)
{
    using enum Defence::Standing;
    Defences defences = tryEveryDefence(position, {.nodes = nodes / 10, .likely = likely}, stop);
    const auto isOpen = [](const Defence& each) {
        return each.standing == NoQuickLoss || each.standing == Unsettled;
    };
    const auto open = std::ranges::count_if(defences, isOpen);
    int done = 0;
    for (Defence& each : defences) {
        if (!isOpen(each) || stop.stop_requested())
            continue;
        if (onProgress)
            onProgress(defences, quickPercent + static_cast<int>((100 - quickPercent) * done / open));
        ++done;
        if (const Defence examined = examineDefence(position, each.move, nodes, stop);
            examined.standing != NoQuickLoss)
            each = examined;
    }
    return defences;
}

} // namespace wuzi
