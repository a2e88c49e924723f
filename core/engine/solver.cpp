#include "core/engine/solver.h"

#include "core/engine/search.h"
#include "core/engine/solve/prover.h"

namespace wuzi {
namespace {

constexpr std::uint64_t unlimitedNodes = std::numeric_limits<std::uint64_t>::max();
constexpr int unlimitedPlies = 2 * maxBoardSize * maxBoardSize;
/// Shortening a win may take as many nodes as finding it did, and these.
constexpr std::uint64_t nodesForShortening = 30'000;
/// Even a long search by fours is small.
constexpr std::uint64_t usualNodesByFours = 200'000;
/// For each move of a line that is already proven, and nearly always still in the table.
constexpr std::uint64_t nodesToRecallProof = 200'000;

std::optional<std::vector<Move>> shortWin(const Position& position, Stone winner, WinBy means,
                                          const SolveLimits& limits, engine::Budget& budget)
{
    engine::Prover prover(position, engine::sideOf(winner), means, budget,
                          limits.nodes.value_or(means == WinBy::Fours ? usualNodesByFours : unlimitedNodes));
    auto proof = prover.prove(limits.plies.value_or(unlimitedPlies), unlimitedNodes);
    if (!proof)
        return std::nullopt;
    const std::uint64_t lastNode = 2 * budget.nodes() + nodesForShortening;
    while (auto shorter = prover.prove(proof->plies - 2, lastNode))
        proof = std::move(shorter);
    return proof->line;
}

Solution solveByThreats(const Position& position, WinBy means, const SolveLimits& limits,
                        std::stop_token stop)
{
    using enum Solution::Verdict;
    engine::Budget budget(engine::Clock::now(), limits.time, limits.nodes, std::move(stop));
    if (auto line = shortWin(position, position.toMove(), means, limits, budget))
        return {Win, std::move(*line), budget.nodes()};
    if (budget.isSpent())
        return {Unknown, {}, budget.nodes()};
    if (means == WinBy::Threats) {
        if (auto line = shortWin(position, opponent(position.toMove()), means, limits, budget))
            return {Loss, std::move(*line), budget.nodes()};
    }
    return {None, {}, budget.nodes()};
}

/// Proves the position with the full search, then plays the proof out to the five.
Solution solveBySearch(Position position, const SolveLimits& limits, const std::stop_token& stop)
{
    Search search;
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
            solution.verdict = best.score.isWin() ? Solution::Verdict::Win : Solution::Verdict::Loss;
        }
        const bool winnerMoves =
            (solution.line.size() % 2 == 0) == (solution.verdict == Solution::Verdict::Win);
        if (stop.stop_requested() ||
            (winnerMoves && !best.score.isWin() && report.nodes >= nodesToRecallProof))
            return {.nodes = solution.nodes};
        solution.line.push_back(best.moves.front());
        position.play(best.moves.front());
        nextLimits = {.nodes = nodesToRecallProof};
    }
    const bool moverWon = solution.line.size() % 2 == 1;
    const bool bearsOut =
        position.outcome().ending == Ending::Five && moverWon == (solution.verdict == Solution::Verdict::Win);
    return bearsOut ? solution : Solution{.nodes = solution.nodes};
}

} // namespace

Solution solve(const Position& position, WinBy means, const SolveLimits& limits, std::stop_token stop)
{
    using enum Solution::Verdict;
    if (const Outcome& outcome = position.outcome(); outcome.isOver()) {
        if (outcome.winner == Stone::None)
            return {None};
        return {outcome.winner == position.toMove() ? Win : Loss};
    }
    if (means != WinBy::AnyMeans)
        return solveByThreats(position, means, limits, std::move(stop));

    const auto start = engine::Clock::now();
    SolveLimits share = limits;
    if (limits.time)
        share.time = *limits.time / 2;
    if (limits.nodes)
        share.nodes = *limits.nodes / 2;
    Solution byThreats = solveByThreats(position, WinBy::Threats, share, stop);
    if (!byThreats.line.empty())
        return byThreats;

    if (limits.time)
        share.time =
            *limits.time - std::chrono::ceil<std::chrono::milliseconds>(engine::Clock::now() - start);
    Solution bySearch = solveBySearch(position, share, stop);
    bySearch.nodes += byThreats.nodes;
    return bySearch;
}

} // namespace wuzi
