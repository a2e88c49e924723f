#include "core/engine/solver.h"

#include "core/engine/prover.h"

namespace wuzi {
namespace {

constexpr std::uint64_t unlimitedNodes = std::numeric_limits<std::uint64_t>::max();
constexpr int unlimitedPlies = 2 * maxBoardSize * maxBoardSize;
/// Shortening a win may take as many nodes as finding it did, and these.
constexpr std::uint64_t nodesForShortening = 30'000;
/// Even a long search by fours is small.
constexpr std::uint64_t usualNodesByFours = 200'000;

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

} // namespace

Solution solve(const Position& position, WinBy means, const SolveLimits& limits, std::stop_token stop)
{
    using enum Solution::Verdict;
    const Stone mover = position.toMove();
    if (const Outcome& outcome = position.outcome(); outcome.isOver()) {
        if (outcome.winner == Stone::None)
            return {None};
        return {outcome.winner == mover ? Win : Loss};
    }

    engine::Budget budget(engine::Clock::now(), limits.time, limits.nodes, std::move(stop));
    if (auto line = shortWin(position, mover, means, limits, budget))
        return {Win, std::move(*line), budget.nodes()};
    if (budget.isSpent())
        return {Unknown, {}, budget.nodes()};
    if (means == WinBy::Threats) {
        if (auto line = shortWin(position, opponent(mover), means, limits, budget))
            return {Loss, std::move(*line), budget.nodes()};
    }
    return {None, {}, budget.nodes()};
}

} // namespace wuzi
