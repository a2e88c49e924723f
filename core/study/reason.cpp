#include "core/study/reason.h"

#include "core/study/forced_wins.h"

#include <algorithm>

namespace wuzi {
namespace {

using ReasonKind = Reason::Kind;

/// The three that both moves block.
std::optional<LineShape> threeBlockedByBoth(const MoveEffect& played, const MoveEffect& better)
{
    for (const LineShape& shape : played.stopped) {
        if (shape.kind == LineShape::Kind::OpenThree && std::ranges::count(better.stopped, shape) != 0)
            return shape;
    }
    return std::nullopt;
}

Reason reasonInPlan(ReasonKind kind, const WinningPlan& plan)
{
    const Motif lesson = kind == ReasonKind::AllowsWin ? defenceAgainst(plan) : plan.way;
    return {kind, plan.finish.value_or(plan.way), plan.point, plan.shapes, lesson};
}

/// For a move that is not proven to lose or to miss a win: the first reason that the board bears out.
Reason reasonForLostGround(const ReviewedMove& reviewed, const MoveEffect& played, const MoveEffect& better)
{
    const std::vector<Move>& line = reviewed.assessment->reply.line;
    const Move answer = line.empty() ? Move::pass() : line.front();
    const MoveEffect reply = effectOf(afterMove(reviewed.before, reviewed.move), answer);
    const Point point = reviewed.move.point();

    if (played.isFour())
        return {ReasonKind::WastesFour, Motif::Four, point, played.made, Motif::SavingFours};
    if (reply.forces() && (played.forces() || better.forces()))
        return {ReasonKind::LosesInitiative, reply.makes, answer.point(), reply.made, Motif::Initiative};
    if (played.makes == Motif::OpenThree && reply.stops(LineShape::Kind::OpenThree))
        return {ReasonKind::WastesThree, Motif::OpenThree, point, played.made, Motif::SavingFours};
    if (reply.forces())
        return {ReasonKind::AllowsShape, reply.makes, answer.point(), reply.made, reply.makes};
    if (better.forces() && better.makes != played.makes)
        return {ReasonKind::MissesShape, better.makes, reviewed.bestMove().point(), better.made,
                better.makes};
    if (reply.makes)
        return {ReasonKind::AllowsShape, reply.makes, answer.point(), reply.made, reply.makes};
    for (const LineShape& shape : better.stopped) {
        if (shape.kind >= LineShape::Kind::OpenTwo && std::ranges::count(played.stopped, shape) == 0)
            return {ReasonKind::LeavesShape, {}, reviewed.bestMove().point(), {shape}, Motif::OpenThree};
    }
    if (better.makes && !played.makes)
        return {ReasonKind::MissesShape, better.makes, reviewed.bestMove().point(), better.made,
                better.makes};
    return {};
}

} // namespace

std::optional<LineShape> unansweredThreat(const ReviewedMove& reviewed)
{
    const Prospect& reply = reviewed.assessment->reply;
    if (!reply.score.isWin() || reply.line.empty())
        return std::nullopt;
    const Position after = afterMove(reviewed.before, reviewed.move);
    for (const LineShape& threat : standingThreats(after, after.toMove())) {
        if (std::ranges::count(threat.points, reply.line.front()) != 0)
            return threat;
    }
    return std::nullopt;
}

Motif defenceAgainst(const WinningPlan& plan)
{
    if (plan.finish == Motif::Five)
        return Motif::BlockFour;
    if (plan.way == Motif::OpenFour)
        return Motif::BlockThree;
    if (plan.finish == Motif::Trap || plan.way == Motif::QuietThreat)
        return plan.finish == Motif::Trap ? Motif::Trap : Motif::QuietThreat;
    if (plan.finish == Motif::DoubleThree)
        return Motif::StopDoubleThree;
    return plan.way == Motif::FourThree ? Motif::StopFourThree : Motif::StopChain;
}

Reason reasonForBlame(const ReviewedMove& reviewed)
{
    const Prospect& best = reviewed.assessment->best;
    const Prospect& reply = reviewed.assessment->reply;
    const Position& before = reviewed.before;
    if (!reviewed.move.isPass() && before.foulAt(reviewed.move.point()))
        return {.kind = ReasonKind::Foul, .point = reviewed.move.point(), .lesson = Motif::Foul};

    const Position after = afterMove(before, reviewed.move);
    if (const auto threat = unansweredThreat(reviewed)) {
        const bool isThree = threat->kind == LineShape::Kind::OpenThree;
        const Motif threeLesson = threat->hasGap() ? Motif::SplitThree : Motif::BlockThree;
        return {ReasonKind::Unanswered, isThree ? Motif::OpenThree : Motif::Four, reply.line.front().point(),
                threatsOf(after, after.toMove()), isThree ? threeLesson : Motif::BlockFour};
    }
    if (isWinInSight(best.score) && !best.line.empty())
        return reasonInPlan(ReasonKind::MissesWin, planOf(before, best.line));

    const MoveEffect played = effectOf(before, reviewed.move);
    const MoveEffect better = effectOf(before, reviewed.bestMove());
    if (const auto three = threeBlockedByBoth(played, better))
        return {
            ReasonKind::WrongEnd, Motif::OpenThree, reviewed.bestMove().point(), {*three}, Motif::RightEnd};
    const bool allowsWin = reply.score.isWin() && !reply.line.empty();
    // In a hopeless game there is no ground left to lose.
    Reason nearby =
        reviewed.chanceBefore() < hopelessChance ? Reason() : reasonForLostGround(reviewed, played, better);
    const bool losesSoon = allowsWin && isWinInSight(reply.score);
    if (nearby.kind != ReasonKind::Positional && !losesSoon)
        return nearby;
    if (allowsWin)
        return reasonInPlan(ReasonKind::AllowsWin, planOf(after, reply.line));
    if (best.score.isWin() && !best.line.empty())
        return reasonInPlan(ReasonKind::MissesWin, planOf(before, best.line));
    return nearby;
}

} // namespace wuzi
