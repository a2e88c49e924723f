#include "core/engine/solver.h"

#include "core/engine/search.h"
#include "core/engine/solve/allowance.h"
#include "core/engine/solve/threat_search.h"
#include "core/engine/solve/win_search.h"

namespace wuzi {
namespace {

constexpr std::uint64_t unlimitedNodes = std::numeric_limits<std::uint64_t>::max();
constexpr int unlimitedPlies = engine::ThreatSearch::unlimitedPlies;
/// Shortening a win may take as many nodes as finding it did, and these.
constexpr std::uint64_t nodesForShortening = 30'000;
/// Even a long search by fours is small.
constexpr std::uint64_t usualNodesByFours = 200'000;
/// For each move of a line that is already proven, and nearly always still in the table.
constexpr std::uint64_t nodesToRecallProof = 200'000;
/// The search by threats gets one part in so many, up to a limit. What it finds at all, it nearly always
/// finds soon.
constexpr int threatsShare = 10;
constexpr std::uint64_t mostNodesByThreats = 2'000'000;

std::optional<engine::ThreatSearch::Proof> shortWin(const Position& position, Stone winner, WinBy means,
                                                    const SolveLimits& limits, engine::Budget& budget)
{
    engine::FastBoard board(position);
    engine::ThreatSearch threats(
        board, engine::sideOf(winner), means, budget,
        limits.nodes.value_or(means == WinBy::Fours ? usualNodesByFours : unlimitedNodes));
    auto proof = threats.prove(limits.plies.value_or(unlimitedPlies), unlimitedNodes);
    if (!proof)
        return std::nullopt;
    const std::uint64_t lastNode = 2 * budget.nodes() + nodesForShortening;
    while (auto shorter = threats.prove(proof->plies - 2, lastNode))
        proof = std::move(shorter);
    return proof;
}

Solution solveByThreats(const Position& position, WinBy means, const SolveLimits& limits,
                        std::stop_token stop)
{
    using enum Solution::Kind;
    engine::Budget budget(engine::Clock::now(), limits.time, limits.nodes, std::move(stop));
    if (auto win = shortWin(position, position.toMove(), means, limits, budget))
        return {Win, std::move(win->line), budget.nodes(), win->plies};
    if (budget.isSpent())
        return {Unknown, {}, budget.nodes()};
    if (means == WinBy::Threats) {
        if (auto win = shortWin(position, opponent(position.toMove()), means, limits, budget))
            return {Loss, std::move(win->line), budget.nodes(), win->plies};
    }
    return {None, {}, budget.nodes()};
}

/// Proves the position with the full search, then plays the proof out to the five.
Solution solveBySearch(Search& search, Position position, const SolveLimits& limits,
                       const std::stop_token& stop)
{
    Solution solution;
    SearchLimits nextLimits{limits.time, limits.nodes};
    while (!position.outcome().isOver()) {
        search.start({position, nextLimits}, {}, [&](const SearchReport& progress) {
            if (!solution.line.empty() && progress.lines.front().score.isProven())
                search.stop();
        });
        const std::stop_callback passOnStop(stop, [&] { search.stop(); });
        const SearchReport report = search.wait();
        solution.nodes += report.nodes;
        const ScoredLine& best = report.lines.front();
        if (solution.line.empty()) {
            if (!best.score.isProven() || best.score.plies() > limits.plies.value_or(unlimitedPlies))
                return solution;
            solution.kind = best.score.isWin() ? Solution::Kind::Win : Solution::Kind::Loss;
            solution.plies = best.score.plies();
        }
        const bool winnerMoves = (solution.line.size() % 2 == 0) == (solution.kind == Solution::Kind::Win);
        if (stop.stop_requested() ||
            (winnerMoves && !best.score.isWin() && report.nodes >= nodesToRecallProof))
            return {.nodes = solution.nodes};
        solution.line.push_back(best.moves.front());
        position.play(best.moves.front());
        nextLimits = {.nodes = nodesToRecallProof};
    }
    const bool moverWon = solution.line.size() % 2 == 1;
    const bool bearsOut =
        position.outcome().ending == Ending::Five && moverWon == (solution.kind == Solution::Kind::Win);
    solution.plies = std::max(solution.plies, static_cast<int>(solution.line.size()));
    return bearsOut ? solution : Solution{.nodes = solution.nodes};
}

/// The search for a win and the full search, which also sees losses, take ever longer turns. Each finds wins
/// that the other misses.
Solution solveByTurns(const Position& position, const SolveLimits& limits, const std::stop_token& stop)
{
    constexpr std::uint64_t firstTurnNodes = 20'000;
    engine::Allowance allowance(limits, stop);
    engine::WinSearch winSearch(position);
    Search search;
    Solution solution;
    for (std::uint64_t nodes = firstTurnNodes; !allowance.isSpent(); nodes += nodes / 2) {
        solution = allowance
                       .spend(allowance.upTo(nodes),
                              [&](engine::Budget& budget) {
                                  return winSearch.find(limits.plies.value_or(unlimitedPlies), budget);
                              })
                       .value_or(Solution());
        if (!solution.line.empty() || allowance.isSpent())
            break;
        SolveLimits turn = allowance.upTo(nodes);
        turn.plies = limits.plies;
        solution = solveBySearch(search, position, turn, stop);
        allowance.count(solution.nodes);
        // A search that ends before its limit has no more to learn.
        if (!solution.line.empty() || solution.nodes < nodes)
            break;
    }
    solution.nodes = allowance.nodes();
    return solution;
}

/// The one legal point that meets a four or a three, if the side to move must play it.
std::optional<Point> onlyBlock(const Position& position)
{
    using namespace engine;
    const FastBoard board(position);
    if (pressureOn(board) == Pressure::None || pliesToPlainWin(board) != 0)
        return std::nullopt;
    CellSet blocks = legalAmong(board, sensibleMoves(board, pressureOn(board)));
    if (blocks.isEmpty())
        return std::nullopt;
    const Cell first = *blocks.begin();
    blocks.erase(first);
    return blocks.isEmpty() ? std::optional(pointOf(first)) : std::nullopt;
}

/// A search does not weigh a move that has no rival, so a forced block is played first.
Solution solveAfterBlocks(const Position& position, SolveLimits limits, const std::stop_token& stop)
{
    const std::optional<Point> block = onlyBlock(position);
    if (!block)
        return solveByTurns(position, limits, stop);
    Position blocked = position;
    blocked.play(*block);
    if (blocked.outcome().isOver())
        return {};
    if (limits.plies)
        --*limits.plies;
    Solution solution = solveAfterBlocks(blocked, limits, stop);
    if (solution.line.empty())
        return solution;
    using enum Solution::Kind;
    solution.kind = solution.kind == Win ? Loss : Win;
    solution.line.insert(solution.line.begin(), *block);
    ++solution.plies;
    return solution;
}

} // namespace

Solution solve(const Position& position, WinBy means, const SolveLimits& limits, std::stop_token stop)
{
    using enum Solution::Kind;
    if (const Outcome& outcome = position.outcome(); outcome.isOver()) {
        if (outcome.winner == Stone::None)
            return {None};
        return {outcome.winner == position.toMove() ? Win : Loss};
    }
    if (means != WinBy::AnyMeans)
        return solveByThreats(position, means, limits, std::move(stop));

    engine::Allowance allowance(limits, stop);
    SolveLimits share = allowance.share(threatsShare);
    share.nodes = std::min(share.nodes.value_or(unlimitedNodes), mostNodesByThreats);
    share.plies = limits.plies;
    Solution byThreats = solveByThreats(position, WinBy::Threats, share, stop);
    if (!byThreats.line.empty())
        return byThreats;

    allowance.count(byThreats.nodes);
    SolveLimits rest = allowance.share();
    rest.plies = limits.plies;
    Solution bySearch = solveAfterBlocks(position, rest, stop);
    bySearch.nodes += byThreats.nodes;
    return bySearch;
}

} // namespace wuzi
