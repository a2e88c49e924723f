#include "core/study/review.h"

#include "core/engine/win_chance.h"
#include "core/study/protocol_moves.h"
#include "core/study/shapes.h"
#include "core/study/threats.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace wuzi {
namespace {

// How much of the win chance a move must cost.
constexpr double mistakeCost = 0.18;
constexpr double blunderCost = 0.30;
constexpr double stepMistakeCost = 0.25;
constexpr double stepBlunderCost = 0.35;
/// A side with less of a chance than this counts as lost.
constexpr double nearlyLost = 0.2;
/// With at least this chance, a side is still in the game.
constexpr double stillLevel = 0.45;
/// A win is much shorter if it saves so many plies, and half of them.
constexpr int manyPlies = 6;
/// A win within so many plies is there for anyone to see.
constexpr int plainWinPlies = 5;

/// The win of an open four.
constexpr int openFourPlies = 3;

/// What a move of that verdict costs at least, however low the estimate already was.
double leastCostOf(Verdict verdict)
{
    if (verdict >= Verdict::Blunder)
        return 0.45;
    return verdict == Verdict::Mistake ? 0.25 : 0;
}

/// Where the mover had a proven win, and played another move than its first.
bool missesWin(const ReviewedMove& reviewed)
{
    const Score best = reviewed.assessment->best.score;
    const Score reply = reviewed.assessment->reply.score;
    if (!reply.isLoss())
        return isWinInSight(best) || !reviewed.assessment->isInDoubt ||
               reviewed.chanceAfter() < 1 - nearlyLost;
    // A five is never put off, and an open four only by another four.
    return best.plies() <= reply.plies() &&
           (best.plies() == 1 ||
            (best.plies() <= openFourPlies && !makesFour(reviewed.before, reviewed.move)));
}

void cutTo(Prospect& prospect, int moves)
{
    if (prospect.score.isProven() && winnersMoves(prospect.score.plies()) <= moves)
        return;
    if (prospect.score.isProven())
        prospect = {Score::estimate(prospect.score.isWin() ? Score::maxEstimate : -Score::maxEstimate),
                    prospect.line};
    prospect.line.resize(std::min<std::size_t>(prospect.line.size(), plainWinPlies));
}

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
    const int possible = pliesOfRealResistance(reviewed.before, reviewed.assessment->best);
    const int actual = reviewed.assessment->reply.score.plies() + 1;
    return possible - actual >= manyPlies && possible >= 2 * actual;
}

double costOf(const ReviewedMove& reviewed)
{
    return std::max(0.0, reviewed.chanceBefore() - reviewed.chanceAfter());
}

double chanceBefore(const ReviewedMove& reviewed, Stone colour)
{
    return reviewed.mover() == colour ? reviewed.chanceBefore() : 1 - reviewed.chanceBefore();
}

/// The index of the costliest error from `first` up to `end`, of `colour` or of both sides.
std::optional<int> costliestError(const Review& review, Stone colour, int first, int end)
{
    std::optional<int> costliest;
    double most = 0;
    for (int index = first; index < end; ++index) {
        const ReviewedMove& each = review.moves[index];
        const ReviewedStep* step = each.worstStep(colour);
        if (!each.assessment ||
            (!step && (!isError(each.verdict()) || (colour != Stone::None && each.mover() != colour))))
            continue;
        if (const double cost = step ? step->cost() : costOf(each); !costliest || cost > most) {
            costliest = index;
            most = cost;
        }
    }
    return costliest;
}

/// The last move before which `colour` had at least `chance`; -1 if there is none.
int lastMoveWith(const Review& review, Stone colour, double chance)
{
    int index = static_cast<int>(review.moves.size()) - 1;
    while (index >= 0 &&
           (!review.moves[index].assessment || chanceBefore(review.moves[index], colour) < chance))
        --index;
    return index;
}

/// The last move of `colour` that was not made in a proven loss, if it is an error that made it so.
std::optional<int> errorThatSealedTheLoss(const Review& review, Stone colour)
{
    for (int index = static_cast<int>(review.moves.size()) - 1; index >= 0; --index) {
        const ReviewedMove& each = review.moves[index];
        if (each.mover() == colour && each.assessment && each.chanceBefore() > 0)
            return isError(each.verdict()) && each.chanceAfter() == 0 ? std::optional(index) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

Move ReviewedMove::bestMove() const
{
    const Move found = assessment->best.line.empty() ? move : assessment->best.line.front();
    const std::optional<Point> block = untriedBlock();
    return block && (found == move || assessment->best.score.plies() <= openFourPlies + 1) ? *block : found;
}

std::optional<Point> ReviewedMove::untriedBlock() const
{
    if (!assessment->best.score.isLoss())
        return std::nullopt;
    const Stone other = opponent(mover());
    const LineShapes threats = threatsOf(before, other);
    if (threats.empty())
        return std::nullopt;
    const LineShape& worst = threats.front();
    const bool isThree = worst.kind == LineShape::Kind::OpenThree;
    const LineShapes left = threatsOf(afterMove(before, move), other);
    const bool tries = isThree ? left != threats || makesFour(before, move)
                               : std::ranges::count(winningPoints(before, other), move) > 0;
    auto block = assessment->best.line.empty()
                     ? worst.points.end()
                     : std::ranges::find(worst.points, assessment->best.line.front());
    if (block == worst.points.end() || *block == move)
        block = std::ranges::find_if(worst.points, [&](Point point) { return !before.check(point); });
    return tries || block == worst.points.end() ? std::nullopt : std::optional(*block);
}

bool ReviewedMove::isCommendable() const
{
    return verdict() <= Verdict::Good && chanceBefore() >= hopelessChance && costOf(*this) < inaccuracyCost;
}

double ReviewedMove::chanceBefore() const
{
    if (uncut)
        return uncut->chanceBefore;
    if (ruleChanceBefore)
        return mover() == Stone::Black ? *ruleChanceBefore : 1 - *ruleChanceBefore;
    return winChance(assessment->best.score, before.variant().rule);
}

double ReviewedMove::chanceAfter() const
{
    if (uncut)
        return uncut->chanceAfter;
    if (ruleChanceAfter)
        return mover() == Stone::Black ? *ruleChanceAfter : 1 - *ruleChanceAfter;
    // The solver may have proven a win that the search of the reply did not see.
    if (const Prospect& best = assessment->best;
        best.score.isWin() && !best.line.empty() && best.line.front() == move)
        return 1;
    return winChance(-assessment->reply.score, before.variant().rule);
}

Verdict ReviewedMove::verdict() const
{
    if (uncut)
        return uncut->verdict;
    const Prospect& best = assessment->best;
    const Prospect& reply = assessment->reply;
    if (isProtocolMove)
        return Verdict::Opening;
    if (untriedBlock())
        return Verdict::Mistake;
    if (bestMove() == move)
        return Verdict::Best;
    if (!move.isPass() && before.foulAt(move.point()))
        return Verdict::Blunder;
    if (best.score.isWin())
        return missesWin(*this) ? Verdict::MissedWin : Verdict::Good;
    if (assessment->isInDoubt)
        return Verdict::Good;
    if (best.score.isLoss())
        return reply.score.isWin() && allowsMuchShorterWin(*this) ? Verdict::Mistake : Verdict::Good;
    const double cost = costOf(*this);
    if (cost >= blunderCost || (reply.score.isWin() && reply.score.plies() <= plainWinPlies))
        return Verdict::Blunder;
    if (cost >= mistakeCost || reply.score.isWin())
        return Verdict::Mistake;
    return cost >= inaccuracyCost ? Verdict::Inaccuracy : Verdict::Good;
}

Verdict verdictOf(const ReviewedStep& step)
{
    if (!step.judgement || step.cost() < stepInaccuracyCost)
        return Verdict::Opening;
    if (step.cost() >= stepBlunderCost)
        return Verdict::Blunder;
    return step.cost() >= stepMistakeCost ? Verdict::Mistake : Verdict::Inaccuracy;
}

Verdict ReviewedMove::verdictOfStone() const
{
    const auto own = std::ranges::find_if(
        steps, [](const ReviewedStep& step) { return step.kind() == OpeningStep::Kind::Place; });
    return own == steps.end() ? verdict() : verdictOf(*own);
}

Verdict ReviewedMove::verdictWithSteps() const
{
    const ReviewedStep* worst = worstStep();
    return worst ? verdictOf(*worst) : verdict();
}

const ReviewedStep* ReviewedMove::worstStep(Stone colour) const
{
    const ReviewedStep* worst = nullptr;
    for (const ReviewedStep& step : steps) {
        if (isError(verdictOf(step)) && (colour == Stone::None || step.player == colour) &&
            (!worst || step.cost() > worst->cost()))
            worst = &step;
    }
    return worst;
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
    markProtocolMoves(review, record, end);
    const bool isWholeGame = end == record.tree.endOfLine(NodeId::Root);
    const Outcome outcome = isWholeGame && record.result().isOver() ? record.result() : position.outcome();
    review.isFinished = outcome.isOver();
    review.winner = outcome.winner;
    return review;
}

Review Review::seenWithin(Reach reach) const
{
    Review seen = *this;
    for (ReviewedMove& each : seen.moves) {
        if (!each.assessment || reach == Reach::Club)
            continue;
        each.uncut = {each.verdict(), each.chanceBefore(), each.chanceAfter()};
        Assessment& assessment = *each.assessment;
        cutTo(assessment.best, movesInSight(reach));
        cutTo(assessment.reply, movesInSight(reach));
        // A slower win must not look like a missed one.
        if (assessment.best.score.isWin() && !isError(each.verdict()) && each.bestMove() != each.move &&
            !assessment.reply.score.isLoss())
            cutTo(assessment.best, 0);
        each.reach = reach;
    }
    return seen;
}

bool Review::isOfSameLine(const Review& other) const
{
    return std::ranges::equal(moves, other.moves, [](const ReviewedMove& one, const ReviewedMove& another) {
        const auto isSameStep = [](const ReviewedStep& step, const ReviewedStep& same) {
            return step.taken.before == same.taken.before && step.taken.acts == same.taken.acts;
        };
        return one.node == another.node && one.move == another.move && one.before == another.before &&
               one.isProtocolMove == another.isProtocolMove &&
               std::ranges::equal(one.steps, another.steps, isSameStep);
    });
}

int Review::reviewedCount() const
{
    return static_cast<int>(
        std::ranges::count_if(moves, [](const ReviewedMove& each) { return each.assessment.has_value(); }));
}

bool Review::hasUnjudgedSteps() const
{
    return std::ranges::any_of(moves, [](const ReviewedMove& each) {
        return std::ranges::any_of(each.steps, [](const ReviewedStep& step) { return !step.judgement; });
    });
}

void Review::followSteps()
{
    const auto forBlack = [](const ReviewedStep& step, double worth) {
        return step.player == Stone::Black ? worth : 1 - worth;
    };
    // A stone that is not judged changes nothing, as far as the review can tell.
    std::optional<double> later;
    for (ReviewedMove& each : moves | std::views::reverse) {
        each.ruleChanceBefore = each.ruleChanceAfter = later;
        bool isLast = true;
        for (const ReviewedStep& step : each.steps | std::views::reverse) {
            if (std::exchange(isLast, false) && step.judgement)
                each.ruleChanceAfter = forBlack(step, step.judgement->worth);
            // What the offers left says nothing of what better ones would have.
            const bool tellsOfBefore = step.judgement && step.kind() != OpeningStep::Kind::Pick;
            later = each.ruleChanceBefore =
                tellsOfBefore ? std::optional(forBlack(step, step.judgement->bestWorth)) : std::nullopt;
        }
    }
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
        for (const ReviewedStep& step : each.steps) {
            if (step.player == colour && isError(verdictOf(step))) {
                sum += std::exp2(-step.cost() / inaccuracyCost);
                ++count;
            }
        }
        if (!each.assessment || each.mover() != colour || each.isProtocolMove)
            continue;
        const Verdict verdict = each.verdict();
        if (each.chanceBefore() < hopelessChance && !isError(verdict))
            continue;
        const double cost = std::max(costOf(each), leastCostOf(verdict));
        sum += std::exp2(-cost / inaccuracyCost);
        ++count;
    }
    return count == 0 ? std::nullopt : std::optional(100 * sum / count);
}

Praise Review::praiseAt(int index) const
{
    const ReviewedMove& each = moves[index];
    if (!each.assessment || isError(each.verdict()) || each.isProtocolMove)
        return Praise::None;
    // Blocking a four earns no praise, and nor does the open four that a forgotten three allows.
    if (!winningPoints(each.before, opponent(each.mover())).empty())
        return Praise::None;
    const Score reply = each.assessment->reply.score;
    const auto wasWonAlready = [&] {
        return index >= 2 && moves[index - 2].assessment && moves[index - 2].assessment->reply.score.isLoss();
    };
    if (reply.isLoss())
        return reply.plies() + 1 >= plainWinPlies && !wasWonAlready() ? Praise::FoundWin : Praise::None;
    return each.assessment->isOnlyMove && each.chanceAfter() >= nearlyLost ? Praise::OnlyMove : Praise::None;
}

Stone Review::loser() const
{
    if (moves.empty() || !moves.back().assessment)
        return Stone::None;
    const ReviewedMove& last = moves.back();
    if (last.chanceAfter() < nearlyLost)
        return last.mover();
    return last.chanceAfter() > 1 - nearlyLost ? opponent(last.mover()) : Stone::None;
}

std::optional<int> Review::turningPoint() const
{
    const Stone colour = loser();
    if (colour == Stone::None)
        return std::nullopt;
    const int lastHope = lastMoveWith(*this, colour, nearlyLost);
    if (lastHope >= 0 && moves[lastHope].mover() == colour && isError(moves[lastHope].verdict()) &&
        moves[lastHope].chanceAfter() == 0)
        return lastHope;
    const std::optional<int> lately =
        costliestError(*this, colour, std::max(0, lastMoveWith(*this, colour, stillLevel)), lastHope + 1);
    return lately ? lately : errorThatSealedTheLoss(*this, colour);
}

std::optional<int> Review::keyError() const
{
    const std::optional<int> turn = turningPoint();
    return turn ? turn : costliestError(*this, loser(), 0, static_cast<int>(moves.size()));
}

std::vector<int> Review::mistakes(Stone colour) const
{
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(moves); ++index) {
        const ReviewedMove& each = moves[index];
        if (each.assessment && each.verdict() >= Verdict::Mistake &&
            (colour == Stone::None || each.mover() == colour))
            indices.push_back(index);
    }
    return indices;
}

std::vector<int> Review::mistakesWithSteps(Stone colour) const
{
    std::vector<int> indices = mistakes(colour);
    for (int index = 0; index < std::ssize(moves); ++index) {
        for (const ReviewedStep& step : moves[index].steps) {
            if (verdictOf(step) >= Verdict::Mistake && (colour == Stone::None || step.player == colour))
                indices.push_back(index);
        }
    }
    std::ranges::sort(indices);
    return indices;
}

} // namespace wuzi
