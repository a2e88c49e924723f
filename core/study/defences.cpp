#include "core/study/defences.h"

#include "core/engine/search.h"
#include "core/study/threats.h"
#include "core/study/win_chance.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr std::uint64_t longestLook = 16;
/// The share of the progress that fours and threats take.
constexpr int quickPercent = 10;

Defence::Standing standingOf(Resistance::Result result)
{
    switch (result) {
    case Resistance::Result::Holds: return Defence::Standing::NoQuickLoss;
    case Resistance::Result::Delays: return Defence::Standing::Delays;
    case Resistance::Result::Fails: return Defence::Standing::Loses;
    case Resistance::Result::Unknown: break;
    }
    return Defence::Standing::Unsettled;
}

} // namespace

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
    Defences defences;
    for (const Resistance& each : tryEveryDefence(position, {.nodes = nodes / 10, .likely = likely}, stop))
        defences.push_back({each.move, standingOf(each.result), each.line, each.plies});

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
