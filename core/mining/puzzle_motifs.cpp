#include "core/mining/puzzle_motifs.h"

#include "core/study/defences.h"
#include "core/study/forced_wins.h"
#include "core/study/reason.h"

#include <algorithm>

namespace wuzi {
namespace {

/// Whether there is a four to make, and each one gives the win away.
bool foursSpoilWin(const Position& position, std::uint64_t nodes)
{
    const std::vector<Point> fours = pointsMaking(position, Motif::Four);
    return !fours.empty() && std::ranges::all_of(fours, [&](Point four) {
        return solve(afterMove(position, four), WinBy::Threats, {.nodes = nodes}).kind ==
               Solution::Kind::None;
    });
}

std::vector<Motif> motifsOfAttack(const Puzzle& puzzle, std::uint64_t nodes)
{
    const Position& position = puzzle.position;
    const SolveLimits limits{.nodes = nodes, .plies = 2 * puzzle.moves - 1};
    ForcedWin win;
    if (puzzle.goal == Goal::WinWithin)
        win.line = solveWithin(position, puzzle.moves, {}).line;
    else
        win = puzzle.goal == Goal::WinByQuietMove ? findQuietWin(position, limits)
                                                  : findForcedWin(position, puzzle.means(), limits);
    if (win.line.empty())
        return {};
    const WinningPlan plan = planOf(position, win.line);
    std::vector<Motif> motifs{plan.way};
    if (plan.finish && isFork(*plan.finish) && !plan.isImmediate())
        motifs.push_back(*plan.finish);
    if (!threatsOf(position, opponent(position.toMove())).empty())
        motifs.push_back(Motif::AttackFirst);
    if (puzzle.goal == Goal::WinByThreats && foursSpoilWin(position, nodes))
        motifs.push_back(Motif::SavingFours);
    return motifs;
}

std::vector<Motif> motifsOfDefence(const Position& position, std::uint64_t nodes)
{
    const ForcedWin threat = findThreat(position, {.nodes = nodes});
    if (threat.line.empty())
        return {};
    const auto tried = tryEveryDefence(position, {.nodes = nodes, .likely = threat.line});
    const std::vector<Move> holding = movesThat(Defence::Standing::NoQuickLoss, tried);
    // No block is enough, but a four takes a point with gain of time.
    if (holding.empty())
        return movesThat(Defence::Standing::Delays, tried).empty() ? std::vector<Motif>()
                                                                   : std::vector{Motif::CounterFour};

    const Position attacked = withTurn(position, opponent(position.toMove()));
    const WinningPlan plan = planOf(attacked, shortened(attacked, threat, nodes).line);
    const LineShapes standing = threatsOf(position, attacked.toMove());
    const auto allHolding = [&](auto test) {
        return std::ranges::all_of(holding, [&](Move move) { return test(effectOf(position, move)); });
    };
    if (plan.way == Motif::Five)
        return {Motif::BlockFour};
    std::vector<Motif> motifs;
    if (allHolding([](const MoveEffect& effect) { return effect.isFour(); }))
        motifs.push_back(Motif::CounterFour);
    else if (allHolding([](const MoveEffect& effect) {
                 return effect.makes == Motif::OpenThree && !effect.stopped.empty();
             }))
        motifs.push_back(Motif::Initiative);
    if (standing.empty()) {
        const bool isOneFork = plan.way == Motif::DoubleThree || plan.way == Motif::FourThree;
        motifs.push_back(isOneFork ? defenceAgainst(plan) : Motif::StopChain);
        return motifs;
    }
    // Every open three has at least two points that block it.
    const bool hasOneRightEnd = holding.size() == 1 && !effectOf(position, holding.front()).isFour();
    motifs.push_back(hasOneRightEnd ? Motif::RightEnd : Motif::BlockThree);
    if (standing.front().hasGap())
        motifs.push_back(Motif::SplitThree);
    return motifs;
}

} // namespace

std::vector<Motif> findMotifs(const Puzzle& puzzle, std::uint64_t nodes)
{
    if (puzzle.goal == Goal::Defend)
        return motifsOfDefence(puzzle.position, nodes);
    return puzzle.isAttack() ? motifsOfAttack(puzzle, nodes) : std::vector<Motif>();
}

} // namespace wuzi
