#include "core/coach/moment_wording.h"

#include "core/record/move_text.h"
#include "core/study/shape_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

namespace wuzi {

QString MomentWording::label(const Moment& moment)
{
    switch (moment.kind) {
    case Moment::Kind::FoundWin: return tr("Well played");
    case Moment::Kind::Defended: return tr("Well blocked");
    case Moment::Kind::MissedWin: return tr("A chance");
    case Moment::Kind::Overlooked: return tr("A danger");
    case Moment::Kind::Foul: return tr("A foul");
    case Moment::Kind::TheirWin: break;
    }
    return tr("The finish");
}

QString MomentWording::heading(const Moment& moment)
{
    const int number = moment.index + 1;
    const Stone mover = moment.before.toMove();
    switch (moment.kind) {
    case Moment::Kind::FoundWin:
    case Moment::Kind::Defended: return tr("Move %1: your best moment").arg(number);
    case Moment::Kind::MissedWin: return tr("Move %1: you could have won").arg(number);
    case Moment::Kind::Overlooked: return tr("Move %1: where is the danger?").arg(number);
    case Moment::Kind::Foul: return tr("Move %1: a forbidden point").arg(number);
    case Moment::Kind::TheirWin: break;
    }
    return tr("Move %1: how %2 won").arg(number).arg(Wording::colour(mover));
}

QString MomentWording::question(const Moment& moment)
{
    const QString other = Wording::colour(opponent(moment.before.toMove()));
    const QString thing = ShapeWording::thing(moment.plan.way);
    const bool isFive = moment.plan.way == Motif::Five;
    switch (moment.kind) {
    case Moment::Kind::FoundWin: return tr("You found a winning move here. Can you find it again?");
    case Moment::Kind::Defended:
        return isFive ? tr("%1 had a four, and you saw it. Can you block it again?").arg(other)
                      : tr("%1 was ready to win with %2, and you stopped it. Can you do that again?")
                            .arg(other, thing);
    case Moment::Kind::MissedWin:
        return isFive ? tr("One stone makes five. Can you find it?")
                      : tr("There is a win here, with %1. Can you find the move?").arg(thing);
    case Moment::Kind::Overlooked:
        if (moment.idea == Motif::RightEnd)
            return tr("You blocked the three, but %1 could still win with %2. Can you find a better block?")
                .arg(other, thing);
        return isFive ? tr("After your move, %1 could make five. Can you stop that?").arg(other)
                      : tr("After your move, %1 could win with %2. Can you stop that?").arg(other, thing);
    case Moment::Kind::Foul:
        return tr("Your move was a foul. Can you show a point that is forbidden to Black?");
    case Moment::Kind::TheirWin: break;
    }
    return tr("Take the other side for a moment. Can you win with %1?").arg(thing);
}

QString MomentWording::offer(const Moment& moment)
{
    if (moment.kind == Moment::Kind::Defended || moment.kind == Moment::Kind::Foul)
        return tr("Show my move");
    return moment.kind == Moment::Kind::Overlooked ? tr("Show the danger") : tr("Show the win");
}

QString MomentWording::outcome(const Moment& moment)
{
    const QString played = toQString(moment.played);
    if (moment.kind == Moment::Kind::TheirWin)
        return ShapeWording::whyItWins(moment.plan.way);
    if (moment.isPraise())
        return StudyWording::sentences(
            tr("You played %1. Well done!").arg(played),
            moment.kind == Moment::Kind::FoundWin ? ShapeWording::whyItWins(moment.plan.way) : QString());
    const QString earlier = tr("The trouble began earlier: %1 had a longer win in any case.")
                                .arg(Wording::colour(opponent(moment.before.toMove())));
    return StudyWording::sentences(tr("In the game you played %1.").arg(played),
                                   moment.wasLost ? earlier : QString());
}

QString MomentWording::reach(Reach reach)
{
    switch (reach) {
    case Reach::Beginner: return tr("Beginner");
    case Reach::Improver: return tr("Improver");
    case Reach::Club: break;
    }
    return tr("Club player");
}

} // namespace wuzi
