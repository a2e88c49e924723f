#include "core/study/hint.h"

#include "core/engine/win_chance.h"
#include "core/study/threats.h"

#include <ranges>

namespace wuzi {
namespace {

constexpr std::size_t hintTableBytes = std::size_t{8} << 20;
/// A search of so many nodes takes about half a second.
constexpr std::uint64_t hintNodes = 300'000;
constexpr std::uint64_t threatNodes = 20'000;
constexpr int hintStones = 4;
constexpr double savableChance = 0.1;

/// `shapes` without the stones that are still to come.
LineShapes onBoard(LineShapes shapes, const Board& board)
{
    for (LineShape& shape : shapes)
        std::erase_if(shape.stones, [&](Point stone) { return board.at(stone) != shape.colour; });
    std::erase_if(shapes, [](const LineShape& shape) { return shape.stones.empty(); });
    return shapes;
}

} // namespace

Hint hintFor(const Position& position, Move move, bool wins, const std::stop_token& stop, Reach reach)
{
    using enum Hint::Idea;
    const auto hint = [&](Hint::Idea idea, std::optional<Motif> motif, const LineShapes& shapes) {
        return Hint{position, move, idea, motif, onBoard(shapes, position.board())};
    };
    const MoveEffect effect = effectOf(position, move);
    const Stone other = opponent(position.toMove());
    const LineShapes threats = threatsOf(position, other);
    if (effect.makes == Motif::Five)
        return hint(MakeFive, effect.makes, effect.made);
    if (!threats.empty() && threats.front().kind >= LineShape::Kind::Four)
        return hint(BlockFour, {}, {threats.front()});
    if (wins && (threats.empty() || effect.isFour()))
        return hint(Win, effect.makes, effect.made);
    if (!threats.empty())
        return effect.isFour() ? hint(CounterFour, {}, effect.made) : hint(BlockThree, {}, threats);
    if (effect.makes && effect.makes <= Motif::OpenThree)
        return hint(Attack, effect.makes, effect.made);
    if (const ForcedWin threat =
            findThreat(position, {.nodes = threatNodes, .plies = 2 * movesInSight(reach) - 1}, stop);
        !threat.line.empty())
        return hintAgainst(position, move, threat.line);
    if (effect.makes)
        return hint(Attack, effect.makes, effect.made);
    if (!effect.stopped.empty() && effect.stopped.front().kind >= LineShape::Kind::OpenTwo)
        return hint(Hinder, {}, {effect.stopped.front()});
    return hint(effect.made.empty() ? Develop : Build, {}, effect.made);
}

Hint hintAgainst(const Position& position, Move move, std::span<const Move> threat)
{
    const WinningPlan plan = planOf(withTurn(position, opponent(position.toMove())), threat);
    return {position, move, Hint::Idea::StopThreat, plan.way, onBoard(plan.shapes, position.board())};
}

Hint findHint(const Position& position, const std::stop_token& stop, Reach reach)
{
    Search search(hintTableBytes);
    std::optional<ScoredLine> best = weighedLine(search, {position, {.nodes = hintNodes}}, stop);
    if (!best)
        return {position};
    // The search may settle for a longer win, or miss a quiet one.
    const int stones =
        best->score.isWin() ? std::min(winnersMoves(best->score.plies()) - 1, hintStones + 1) : hintStones;
    if (const Solution shorter = solveWithin(position, stones, {.nodes = hintNodes}, stop);
        !shorter.line.empty())
        best = {Score::winIn(shorter.plies), shorter.line};
    const bool isInReach = reach == Reach::Club || (best->score.isProven() &&
                                                    winnersMoves(best->score.plies()) <= movesInSight(reach));
    if (best->score.isLoss() && isInReach)
        return {position,
                best->moves.front(),
                Hint::Idea::Lost,
                {},
                threatsOf(position, opponent(position.toMove()))};
    return hintFor(position, best->moves.front(), isInReach && isWinInSight(best->score), stop, reach);
}

std::optional<std::size_t> lastToBeSaved(std::span<const Position> positions, const std::stop_token& stop)
{
    Search search(hintTableBytes);
    for (const Position& position : positions | std::views::reverse) {
        const std::optional<ScoredLine> best = weighedLine(search, {position, {.nodes = hintNodes}}, stop);
        if (stop.stop_requested())
            break;
        if (best && winChance(best->score, position.variant().rule) >= savableChance)
            return &position - positions.data();
    }
    return std::nullopt;
}

} // namespace wuzi
