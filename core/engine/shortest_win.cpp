#include "core/engine/shortest_win.h"

#include "core/engine/solve/allowance.h"
#include "core/engine/solve/exact_search.h"
#include "core/engine/solve/threat_search.h"
#include "core/engine/solve/win_search.h"

#include <algorithm>

namespace wuzi {
namespace {

using engine::Allowance;
using engine::Budget;
using engine::ExactSearch;
using enum Solution::Kind;

/// Every move is tried in a few milliseconds for so many stones, and in under a second for one more. Each
/// further one takes about a hundred times as long.
constexpr int quickStones = 4;
constexpr int patientStones = quickStones + 1;
constexpr SolveLimits needForFiveStones{std::chrono::milliseconds(300), 600'000};
constexpr SolveLimits needForSixStones{std::chrono::seconds(15), 30'000'000};
constexpr std::uint64_t glanceByThreatsNodes = 30'000;
constexpr std::uint64_t shorteningByThreatsNodes = 600'000;
constexpr std::uint64_t mostShorteningNodes = 5'000'000;
constexpr std::uint64_t anyNodes = std::numeric_limits<std::uint64_t>::max();

/// The shortest win for `winner` with `fewest` to `most` stones. With fewer, it is known that there is none.
Solution searchExactly(const Position& position, Stone winner, int fewest, int most, Budget& budget)
{
    engine::FastBoard board(position);
    ExactSearch search(board, engine::sideOf(winner), budget);
    const bool begins = winner == position.toMove();
    for (int stones = fewest;
         stones <= std::min(most, board.vacancyCount()) && stones <= ExactSearch::mostStones; ++stones) {
        const bool wins = search.wins(stones);
        std::vector<Move> line = wins ? search.line(stones) : std::vector<Move>();
        if (budget.isSpent())
            return {Unknown, {}, budget.nodes()};
        if (wins)
            return {begins ? Win : Loss, std::move(line), budget.nodes(), 2 * stones - (begins ? 1 : 0),
                    true};
    }
    return {None, {}, budget.nodes()};
}

/// With WinBy::AnyMeans, moves that prepare a win by fours count as threats.
Solution shortenByThreats(const Position& position, Solution found, WinBy means, Budget& budget)
{
    engine::FastBoard board(position);
    engine::ThreatSearch threats(board, found.kind == Win ? board.toMove() : other(board.toMove()), means,
                                 budget, shorteningByThreatsNodes);
    while (auto shorter = threats.prove(found.plies - 2, shorteningByThreatsNodes)) {
        found.line = std::move(shorter->line);
        found.plies = shorter->plies;
    }
    return found;
}

bool covers(const SolveLimits& limits, const SolveLimits& need)
{
    return (!limits.time || limits.time >= need.time) && (!limits.nodes || limits.nodes >= need.nodes);
}

/// The most stones for which trying every move is likely to end within `limits`.
int affordableStones(const SolveLimits& limits)
{
    if (covers(limits, needForSixStones) && (limits.time || limits.nodes))
        return patientStones + 1;
    return covers(limits, needForFiveStones) ? patientStones : quickStones;
}

/// Whether trying every move will soon tell if there is a shorter win.
bool isSoonSettled(const Solution& found)
{
    return winnersMoves(found.plies) - 1 <= patientStones;
}

Solution shortenBySearch(const Position& position, const Solution& found, WinBy means, SolveLimits part,
                         Allowance& allowance)
{
    // Where the win is short already, the search would only use up its share.
    part.nodes = std::min(part.nodes.value_or(anyNodes),
                          isSoonSettled(found) ? glanceByThreatsNodes : mostShorteningNodes);
    return allowance.spend(part, [&](Budget& budget) {
        if (means == WinBy::AnyMeans && found.kind == Win)
            return engine::WinSearch(position).findShortest(found.plies - 2, budget).value_or(found);
        return shortenByThreats(position, found, means, budget);
    });
}

/// A proof's lengths are only bounds, so the reply that lasts longest in it may in truth lose sooner.
Solution withLongestDefence(const Position& position, Solution loss, Allowance& allowance,
                            const std::stop_token& stop)
{
    const Solution defence = defendWithin(position, winnersMoves(loss.plies) - 1, allowance.share(), stop);
    allowance.count(defence.nodes);
    if (defence.kind != None || defence.line.front() == loss.line.front())
        return loss;
    Position after = position;
    after.play(defence.line.front());
    SolveLimits limits = allowance.upTo(shorteningByThreatsNodes);
    limits.plies = loss.plies - 1;
    const Solution rest = solve(after, WinBy::AnyMeans, limits, stop);
    allowance.count(rest.nodes);
    if (rest.kind == Win && !rest.line.empty()) {
        loss.line = rest.line;
        loss.line.insert(loss.line.begin(), defence.line.front());
    }
    return loss;
}

/// With fewer than `fewest` stones, it is known that there is no win.
Solution shorten(const Position& position, Solution found, WinBy means, int fewest, Allowance& whole,
                 const std::stop_token& stop)
{
    constexpr int shorteningShare = 10;
    const Stone winner = found.kind == Win ? position.toMove() : opponent(position.toMove());
    Allowance tenth(whole.share(shorteningShare), stop);
    // Half of the tenth goes to trying every move, if that is enough to learn something.
    const int affordable = affordableStones(tenth.share(2));
    const bool leavesHalf = means == WinBy::AnyMeans && affordable >= fewest;
    found = shortenBySearch(position, found, means, tenth.share(leavesHalf ? 2 : 1), tenth);

    const int fewer = winnersMoves(found.plies) - 1;
    const int most = isSoonSettled(found) ? fewer : std::min(fewer, affordable);
    Solution exact;
    if (means == WinBy::AnyMeans || most == fewer)
        exact = (isSoonSettled(found) ? whole : tenth).spend(1, [&](Budget& budget) {
            return searchExactly(position, winner, fewest, most, budget);
        });
    whole.count(tenth.nodes());
    found.isShortest = exact.kind == None && most == fewer;
    if (found.isShortest && found.kind == Loss && means == WinBy::AnyMeans)
        return withLongestDefence(position, found, whole, stop);
    return means == WinBy::AnyMeans && !exact.line.empty() ? exact : found;
}

} // namespace

Solution solveShortest(const Position& position, WinBy means, const SolveLimits& limits,
                       const std::stop_token& stop, const std::function<void(const Solution&)>& onFirst)
{
    if (position.outcome().isOver())
        return solve(position, means, limits, stop);
    constexpr int exactShare = 8;
    Allowance allowance(limits, stop);
    int fewest = 1;
    const auto exactly = [&](int most) {
        Solution exact = allowance.spend(exactShare, [&](Budget& budget) {
            return searchExactly(position, position.toMove(), fewest, most, budget);
        });
        fewest = exact.kind == None ? most + 1 : fewest;
        return exact;
    };
    const auto by = [&](WinBy tried, std::uint64_t mostNodes) {
        Solution solution = solve(
            position, tried, mostNodes == anyNodes ? allowance.share() : allowance.upTo(mostNodes), stop);
        allowance.count(solution.nodes);
        return solution;
    };

    Solution found;
    if (means == WinBy::AnyMeans) {
        found = exactly(quickStones);
        if (found.line.empty())
            found = by(WinBy::Threats, glanceByThreatsNodes);
        if (found.line.empty() && fewest == patientStones)
            found = exactly(patientStones);
    }
    if (found.line.empty())
        found = by(means, anyNodes);
    if (!found.line.empty() && !found.isShortest) {
        if (onFirst)
            onFirst(found);
        found = shorten(position, found, means, found.kind == Win ? fewest : 1, allowance, stop);
    }
    found.nodes = allowance.nodes();
    return found;
}

Solution solveWithin(const Position& position, int stones, const SolveLimits& limits,
                     const std::stop_token& stop)
{
    if (position.outcome().isOver())
        return {None};
    Allowance allowance(limits, stop);
    // Trying every move may never get that far.
    Solution found{.kind = Win, .plies = 2 * stones + 1};
    if (stones > patientStones)
        found = allowance.spend(
            4, [&](Budget& budget) { return shortenByThreats(position, found, WinBy::AnyMeans, budget); });
    Solution exact = allowance.spend(1, [&](Budget& budget) {
        return searchExactly(position, position.toMove(), 1, winnersMoves(found.plies) - 1, budget);
    });
    found.isShortest = exact.kind == None;
    Solution& best = found.line.empty() || !exact.line.empty() ? exact : found;
    best.nodes = allowance.nodes();
    return best;
}

FirstMoves movesWinningWithin(const Position& position, int stones, const SolveLimits& limits,
                              const std::stop_token& stop)
{
    if (position.outcome().isOver())
        return {.areAll = true};
    Budget budget(engine::Clock::now(), limits.time, limits.nodes, stop);
    engine::FastBoard board(position);
    ExactSearch search(board, board.toMove(), budget);
    FirstMoves found;
    // The short wins come first, so that a limit leaves as many as it can.
    engine::CellSet open = legalAmong(board, board.vacancies());
    stones = std::min({stones, board.vacancyCount(), ExactSearch::mostStones});
    for (int tried = std::min(stones, quickStones); tried <= stones && !budget.isSpent(); ++tried) {
        for (const engine::Cell cell : engine::CellSet(open)) {
            if (!budget.isSpent() && search.winsBy(cell, tried) && !budget.isSpent()) {
                found.points.push_back(engine::pointOf(cell));
                open.erase(cell);
            }
        }
    }
    std::ranges::sort(found.points);
    found.areAll = !budget.isSpent();
    found.nodes = budget.nodes();
    return found;
}

Solution defendWithin(const Position& position, int stones, const SolveLimits& limits,
                      const std::stop_token& stop)
{
    Budget budget(engine::Clock::now(), limits.time, limits.nodes, stop);
    Solution loss = searchExactly(position, opponent(position.toMove()), 1, stones, budget);
    if (loss.kind != None)
        return loss;
    engine::FastBoard board(position);
    const engine::Cell reply = ExactSearch(board, other(board.toMove()), budget)
                                   .replyThatHolds(std::min(stones, ExactSearch::mostStones));
    return budget.isSpent() ? Solution{Unknown, {}, budget.nodes()}
                            : Solution{None, {engine::moveOf(reply)}, budget.nodes()};
}

} // namespace wuzi
