#include "core/study/reason_wording.h"

#include "core/record/move_text.h"
#include "core/study/shape_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

namespace wuzi {
namespace {

QString joined(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences)
        text = StudyWording::sentences(text, sentence);
    return text;
}

} // namespace

QString ReasonWording::heading(const Review& review, int index)
{
    const ReviewedMove& reviewed = review.moves[index];
    const int number = index + 1;
    if (isError(reviewed.verdict()))
        return blameHeading(reasonForBlame(reviewed), number);
    switch (review.praiseAt(index)) {
    case Praise::OnlyMove: return tr("Move %1 is the only defence. Well found!").arg(number);
    case Praise::FoundWin: return tr("Move %1 starts a forced win. Well found!").arg(number);
    case Praise::None: break;
    }
    if (reviewed.verdictWithSteps() != reviewed.verdictOfStone())
        return tr("Move %1 · An error in the steps beside it").arg(number);
    if (!reviewed.isProtocolMove && !reviewed.isCommendable())
        return tr("Move %1").arg(number);
    return tr("Move %1 · %2").arg(number).arg(StudyWording::verdict(reviewed.verdictWithSteps()));
}

QString ReasonWording::blameHeading(const Reason& reason, int number)
{
    using enum Reason::Kind;
    const QString thing = reason.named ? ShapeWording::thing(*reason.named) : QString();
    switch (reason.kind) {
    case Foul: return tr("Move %1 is a foul").arg(number);
    case Unanswered: return tr("Move %1 overlooks %2").arg(number).arg(thing);
    case WrongEnd: return tr("Move %1 blocks on the wrong side").arg(number);
    case AllowsWin:
    case AllowsShape: return tr("Move %1 allows %2").arg(number).arg(thing);
    case MissesWin: return tr("Move %1 misses a win with %2").arg(number).arg(thing);
    case MissesShape: return tr("Move %1 misses %2").arg(number).arg(thing);
    case WastesFour:
    case WastesThree: return tr("Move %1 wastes %2").arg(number).arg(thing);
    case LosesInitiative: return tr("Move %1 gives up the initiative").arg(number);
    case LeavesShape:
        return tr("Move %1 leaves %2 free").arg(number).arg(ShapeWording::thing(reason.shapes.front().kind));
    case Positional: break;
    }
    return tr("Move %1 loses ground").arg(number);
}

QString ReasonWording::blame(const ReviewedMove& reviewed, Stone viewer)
{
    const Prospect& best = reviewed.assessment->best;
    if (const Reason reason = reasonForBlame(reviewed);
        !isWinInSight(best.score) && reason.kind != Reason::Kind::MissesWin) {
        const QString distantWin = tr("That even wins by force, though it takes %1 moves.")
                                       .arg(winnersMoves(best.score.isWin() ? best.score.plies() : 0));
        return joined({consequence(reviewed, viewer), betterMove(reviewed, reason),
                       best.score.isWin() ? distantWin : QString()});
    }

    const QString way = StudyWording::wayToWin(best);
    const QString missed = joined({viewer == reviewed.mover()
                                       ? tr("You could have won %1.").arg(way)
                                       : tr("%1 could win %2.").arg(Wording::colour(reviewed.mover()), way),
                                   restOfPlan(reviewed.before, best.line)});
    // What loses at once matters more to a learner than what might have been.
    if (unansweredThreat(reviewed))
        return joined({allowedWin(reviewed), missed});
    return joined({missed, reviewed.assessment->reply.score.isWin() ? allowedWin(reviewed) : QString()});
}

QString ReasonWording::consequence(const ReviewedMove& reviewed, Stone viewer)
{
    const Reason reason = reasonForBlame(reviewed);
    if (reason.kind == Reason::Kind::Foul)
        return Wording::foul(*reviewed.before.foulAt(reviewed.move.point()));
    const Prospect& reply = reviewed.assessment->reply;
    const QString from = StudyWording::percent(reviewed.chanceBefore());
    const QString to = StudyWording::percent(reviewed.chanceAfter());
    const QString fall =
        viewer == reviewed.mover()
            ? tr("Your chances fall from %1 to %2.").arg(from, to)
            : tr("%1’s chances fall from %2 to %3.").arg(Wording::colour(reviewed.mover()), from, to);
    const QString wrongEnd =
        reason.kind == Reason::Kind::WrongEnd ? tr("This blocks the three on the wrong side.") : QString();
    const QString nearby = lostGround(reviewed, reason);
    if (!reply.score.isWin() || reply.line.empty())
        return joined({wrongEnd, nearby, fall});
    if (nearby.isEmpty())
        return joined({wrongEnd, allowedWin(reviewed)});
    return joined({nearby, tr("From there %1 can force a win, though it takes %2 moves.")
                               .arg(Wording::colour(opponent(reviewed.mover())))
                               .arg(winnersMoves(reply.score.plies()))});
}

QString ReasonWording::restOfPlan(const Position& position, std::span<const Move> win)
{
    if (const auto trap = forbiddenBlockIn(position, win))
        return tr("That forces Black onto a forbidden point, %1.").arg(toQString(*trap));
    const WinningPlan plan = planOf(position, win);
    QString start = plan.way == Motif::QuietThreat ? tr("That is a quiet threat: it prepares a win by fours.")
                                                   : QString();
    if (!plan.finish || plan.isImmediate())
        return start;
    return joined(
        {start,
         tr("The attack leads to %1 at %2.").arg(ShapeWording::thing(*plan.finish), toQString(plan.point))});
}

QString ReasonWording::allowedWin(const ReviewedMove& reviewed)
{
    const Prospect& win = reviewed.assessment->reply;
    const Position after = afterMove(reviewed.before, reviewed.move);
    if (const auto standing = unansweredThreat(reviewed))
        return tr("This leaves %1 unanswered.").arg(StudyWording::threat(*standing));
    if (win.line.empty())
        return {};
    const WinningPlan plan = planOf(after, win.line);
    const QString winner = Wording::colour(after.toMove());
    const QString start = toQString(win.line.front());
    if (plan.isImmediate() && plan.way != Motif::Trap)
        return joined({tr("%1 can now make %2 at %3.").arg(winner, ShapeWording::thing(plan.way), start),
                       ShapeWording::whyItWins(plan.way)});
    return joined({tr("%1 can now force a win in %2 moves, starting at %3.")
                       .arg(winner)
                       .arg(winnersMoves(win.score.plies()))
                       .arg(start),
                   isWinInSight(win.score) || reasonForBlame(reviewed).kind == Reason::Kind::AllowsWin
                       ? restOfPlan(after, win.line)
                       : QString()});
}

QString ReasonWording::lostGround(const ReviewedMove& reviewed, const Reason& reason)
{
    using enum Reason::Kind;
    const QString other = Wording::colour(opponent(reviewed.mover()));
    const QString thing = reason.named ? ShapeWording::thing(*reason.named) : QString();
    switch (reason.kind) {
    case WastesFour:
    case WastesThree:
        return tr("This uses up %1 too soon: %2 blocks it, and the threat is gone.").arg(thing, other);
    case LosesInitiative:
        return tr("%1 can now take over the attack, with %2 at %3.")
            .arg(other, thing, toQString(reason.point));
    case AllowsShape: return tr("%1 can now make %2 at %3.").arg(other, thing, toQString(reason.point));
    case LeavesShape:
        return tr("%1 keeps %2, with room to grow.")
            .arg(other, ShapeWording::thing(reason.shapes.front().kind));
    case Positional:
        return reviewed.reach == Reach::Beginner ? QString()
                                                 : tr("This gives %1 the better shape.").arg(other);
    default: return {};
    }
}

QString ReasonWording::betterMove(const ReviewedMove& reviewed, const Reason& reason)
{
    const QString better = toQString(reviewed.bestMove());
    const std::vector<Move>& reply = reviewed.assessment->reply.line;
    if (reviewed.untriedBlock())
        return tr("The game was already lost, but it is worth trying a block, such as %1.")
            .arg(toQString(*reviewed.untriedBlock()));
    if (reviewed.assessment->best.score.isLoss())
        return tr("The game was already lost, but %1 held out much longer.").arg(better);
    if (reason.kind == Reason::Kind::MissesShape)
        return tr("%1 was better: it makes %2.").arg(better, ShapeWording::thing(*reason.named));
    if (!reply.empty() && reply.front() == reviewed.bestMove())
        return tr("It was better to take %1 first.").arg(better);
    return tr("%1 was better.").arg(better);
}

} // namespace wuzi
