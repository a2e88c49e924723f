#include "core/study/review.h"

#include "core/study/threats.h"
#include "core/study/win_chance.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wuzi {
namespace {

// How much of the win chance a move must cost.
constexpr double inaccuracyCost = 0.10;
constexpr double mistakeCost = 0.18;
constexpr double blunderCost = 0.30;
/// With less of a chance than this, the game had turned already.
constexpr double nearlyLost = 0.25;
/// A win is much shorter if it saves so many plies, and half of them.
constexpr int manyPlies = 6;
/// A win within so many plies is there for anyone to see.
constexpr int plainWinPlies = 5;

/// The plies of a lost game without the loser's own fours, which put off the end and defend nothing.
int pliesOfRealResistance(Position position, const Prospect& prospect)
{
    const Stone loser = position.toMove();
    int plies = prospect.score.plies();
    for (const Move move : prospect.line) {
        if (position.toMove() == loser && makesFour(position, move))
            plies -= 2;
        position.play(move);
    }
    return plies;
}

bool allowsMuchShorterWin(const ReviewedMove& reviewed)
{
    const int possible = pliesOfRealResistance(reviewed.before, reviewed.findings->best);
    const int actual = reviewed.findings->reply.score.plies() + 1;
    return possible - actual >= manyPlies && possible >= 2 * actual;
}

double costOf(const ReviewedMove& reviewed)
{
    return std::max(0.0, reviewed.chanceBefore() - reviewed.chanceAfter());
}

} // namespace

double ReviewedMove::chanceBefore() const
{
    return winChance(findings->best.score, before.variant().rule);
}

double ReviewedMove::chanceAfter() const
{
    return winChance(-findings->reply.score, before.variant().rule);
}

Verdict ReviewedMove::verdict() const
{
    const auto& [best, reply] = *findings;
    if (bestMove() == move)
        return Verdict::Best;
    if (best.score.isWin())
        return reply.score.isLoss() ? Verdict::Good : Verdict::MissedWin;
    if (best.score.isLoss())
        return reply.score.isWin() && allowsMuchShorterWin(*this) ? Verdict::Mistake : Verdict::Good;
    const double cost = costOf(*this);
    if (cost >= blunderCost || (reply.score.isWin() && reply.score.plies() <= plainWinPlies))
        return Verdict::Blunder;
    if (cost >= mistakeCost || reply.score.isWin())
        return Verdict::Mistake;
    return cost >= inaccuracyCost ? Verdict::Inaccuracy : Verdict::Good;
}

Review Review::of(const GameRecord& record, NodeId end)
{
    Review review;
    Position position(record.variant);
    for (const NodeId node : record.tree.pathTo(end)) {
        if (const auto move = record.tree.move(node)) {
            Position before = position;
            if (record.hasSetUp(node)) {
                record.applyNode(node, before);
                if (!move->isPass())
                    before.setStone(move->point(), Stone::None);
            }
            before.waiveFoul();
            before.setToMove(record.tree.mover(node));
            if (before.outcome().isOver())
                break;
            if (!move->isPass() && !before.board().isVacant(move->point())) {
                review.illegal = ReviewedMove{node, before, *move};
                break;
            }
            review.moves.push_back({node, before, *move});
        }
        record.applyNode(node, position);
    }
    return review;
}

int Review::reviewedCount() const
{
    return static_cast<int>(
        std::ranges::count_if(moves, [](const ReviewedMove& each) { return each.findings.has_value(); }));
}

std::optional<int> Review::indexOf(NodeId node) const
{
    const auto found = std::ranges::find(moves, node, &ReviewedMove::node);
    return found == moves.end() ? std::nullopt : std::optional(static_cast<int>(found - moves.begin()));
}

std::optional<double> Review::accuracy(Stone colour) const
{
    double sum = 0;
    int count = 0;
    for (const ReviewedMove& each : moves) {
        if (!each.findings || each.mover() != colour)
            continue;
        const Verdict verdict = each.verdict();
        if (each.findings->best.score.isLoss() && !isError(verdict))
            continue;
        // A flagged move costs what its verdict says, however low the estimate already was.
        const double cost = std::max(costOf(each), verdict >= Verdict::Mistake ? mistakeCost : 0);
        sum += std::exp2(-cost / inaccuracyCost);
        ++count;
    }
    return count == 0 ? std::nullopt : std::optional(100 * sum / count);
}

std::optional<int> Review::turningPoint() const
{
    std::optional<int> costliest;
    Stone winner = Stone::None;
    for (int index = static_cast<int>(moves.size()) - 1; index >= 0; --index) {
        const ReviewedMove& each = moves[index];
        if (!each.findings || !isError(each.verdict()))
            continue;
        // Before an error of the winner's, the game was another one.
        if (each.mover() == winner)
            break;
        if (each.findings->reply.score.isWin() && !each.findings->best.score.isLoss()) {
            if (each.chanceBefore() >= nearlyLost)
                return index;
            if (winner == Stone::None)
                costliest = index;
            winner = opponent(each.mover());
        }
        if (!costliest || costOf(each) > costOf(moves[*costliest]))
            costliest = index;
    }
    return costliest;
}

std::vector<int> Review::mistakes(Stone colour) const
{
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(moves); ++index) {
        const ReviewedMove& each = moves[index];
        if (each.findings && each.verdict() >= Verdict::Mistake &&
            (colour == Stone::None || each.mover() == colour))
            indices.push_back(index);
    }
    return indices;
}

} // namespace wuzi
