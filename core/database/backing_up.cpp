#include "core/database/backing_up.h"

#include "core/database/finding_store.h"
#include "core/database/sql.h"
#include "core/engine/solver.h"
#include "core/rules/mirrors.h"

#include <algorithm>
#include <deque>

namespace wuzi {
namespace {

/// Bounds the time for which one discovery holds up other writers.
constexpr int mostPositionsBackedUp = 500;
constexpr SolveLimits refutationLimits{.nodes = 5000};

/// The loss, if every legal move is known to lose, or leaves the opponent a win by fours. `moves` all lose.
std::optional<Finding> lossByEveryMove(const Position& position, const std::vector<Finding>& moves)
{
    const std::vector<Point> points = distinctPoints(position);
    std::vector<Move> others(points.begin(), points.end());
    if (!position.check(Move::pass()))
        others.push_back(Move::pass());
    for (const Finding& known : moves)
        std::erase(others, known.line.front());

    // The weakest link comes first: a claim before a proof, and then the longest defence.
    Finding loss = moves.front();
    for (const Move move : others) {
        Position after = position;
        after.play(move);
        const Solution refutation = solve(after, WinBy::Fours, refutationLimits);
        if (refutation.kind != Solution::Kind::Win)
            return std::nullopt;
        if (loss.plies)
            loss.plies = std::max(*loss.plies, static_cast<int>(refutation.line.size()) + 1);
    }
    for (const Finding& known : moves) {
        if (loss.plies && known.plies)
            loss.plies = std::max(*loss.plies, *known.plies);
    }
    return loss;
}

/// The best move that has been searched as deeply as the position itself.
Finding backedUpEstimate(const Finding& own, const std::vector<Finding>& moves)
{
    const auto isOpen = [](const Finding& move) { return move.result != SideResult::Loss; };
    auto best = std::ranges::find_if(moves, [&](const Finding& move) {
        return isOpen(move) && (move.isSettled() || move.depth >= own.depth);
    });
    // An estimate that names no move may rest on one that is not among them.
    if (own.line.empty() && (best == moves.end() || best->chance <= own.chance))
        return own;
    if (best == moves.end())
        best = std::ranges::find_if(moves, isOpen);
    // Its move has been refuted, and no other is known. Any search may replace it.
    if (best == moves.end())
        return {.chance = own.chance, .engine = own.engine};
    return {.chance = best->chance,
            .depth = best->isSettled() ? own.depth : std::min(own.depth, best->depth),
            .engine = best->engine,
            .line = best->line};
}

/// The positions from which one legal move leads to `position`.
std::vector<Position> positionsBefore(const Position& position)
{
    const Stone mover = opponent(position.toMove());
    std::vector<Position> earlier;
    for (const Point point : position.board().points()) {
        if (position.board().at(point) != mover)
            continue;
        const Position before = position.takenBack(point);
        if (!before.check(point))
            earlier.push_back(before);
    }
    return earlier;
}

class BackingUp {
public:
    explicit BackingUp(Database& database) : m_store(database) {}

    void offer(const Position& position, const Finding& finding)
    {
        if (position.outcome().isOver() || position.followsPass())
            return;
        const std::optional<Finding> known = m_store.find(position);
        if (!known || (finding.rank() >= known->rank() && finding != *known))
            replace(position, finding);
    }

    void reconsider(const Position& position)
    {
        if (std::ranges::find(m_waiting, position) == m_waiting.end())
            m_waiting.push_back(position);
    }

    void run()
    {
        for (int count = 0; count < mostPositionsBackedUp && !m_waiting.empty(); ++count) {
            const Position position = m_waiting.front();
            m_waiting.pop_front();
            const std::optional<Finding> own = m_store.find(position);
            const std::optional<Finding> value = backedUp(position, own, m_store.movesOf(position));
            if (value && value != own && !position.followsPass())
                replace(position, *value);
        }
    }

private:
    void replace(const Position& position, const Finding& finding)
    {
        m_store.put(position, finding);
        const std::vector<Position> earlier = positionsBefore(position);
        const auto known = m_store.findAmong({earlier.begin(), earlier.end()});
        for (std::size_t index = 0; index < earlier.size(); ++index) {
            // Whatever leads to a lost position is won, whether it was known or not.
            if (known.contains(index) || finding.result == SideResult::Loss)
                reconsider(earlier[index]);
        }
    }

    FindingStore m_store;
    std::deque<Position> m_waiting;
};

} // namespace

void keepDiscovery(Database& database, const Discovery& discovery)
{
    if (discovery.moves.empty())
        return;
    Transaction transaction(database);
    BackingUp backingUp(database);
    backingUp.reconsider(discovery.position);
    const Finding& best = discovery.moves.front();
    if (discovery.coversAllMoves) {
        backingUp.offer(discovery.position, best);
        FindingStore(database).noteTimeSpent(discovery.position, best.engine, discovery.time);
    }
    for (const Finding& move : discovery.moves) {
        if (move.line.empty() || discovery.position.check(move.line.front()))
            continue;
        Position after = discovery.position;
        after.play(move.line.front());
        backingUp.offer(after, move.afterFirstMove());
    }
    backingUp.run();
    transaction.commit();
}

std::optional<Finding> backedUp(const Position& position, const std::optional<Finding>& own,
                                const std::vector<Finding>& moves)
{
    if (moves.empty())
        return own;
    std::optional<Finding> settled;
    if (moves.front().result == SideResult::Win)
        settled = moves.front();
    else if (moves.front().result == SideResult::Loss && !(own && own->isProof()))
        settled = lossByEveryMove(position, moves);
    if (settled && (!own || settled->rank() > own->rank()))
        return settled;
    return own && !own->isSettled() ? backedUpEstimate(*own, moves) : own;
}

} // namespace wuzi
