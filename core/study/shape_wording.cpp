#include "core/study/shape_wording.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"

namespace wuzi {

QString ShapeWording::title(Motif motif)
{
    switch (motif) {
    case Motif::Five: return tr("Five in a row");
    case Motif::OpenFour: return tr("Open four");
    case Motif::DoubleFour: return tr("Double-four");
    case Motif::Trap: return tr("Renju foul traps");
    case Motif::FourThree: return tr("Four-three");
    case Motif::DoubleThree: return tr("Double-three");
    case Motif::Four: return tr("Four");
    case Motif::OpenThree: return tr("Open three");
    case Motif::QuietThreat: return tr("Quiet threat");
    case Motif::TwoTwos: return tr("Two open twos");
    case Motif::FourChain: return tr("Chain of fours");
    case Motif::ThreatChain: return tr("Chain of threats");
    case Motif::AttackFirst: return tr("Winning the race");
    case Motif::SavingFours: return tr("Saving your fours");
    case Motif::BlockFour: return tr("Blocking a four");
    case Motif::BlockThree: return tr("Blocking a three");
    case Motif::SplitThree: return tr("Blocking a split three");
    case Motif::RightEnd: return tr("Which end to block");
    case Motif::CounterFour: return tr("Counter-four");
    case Motif::Initiative: return tr("Taking the initiative");
    case Motif::StopDoubleThree: return tr("Stopping a double-three");
    case Motif::StopFourThree: return tr("Stopping a four-three");
    case Motif::StopChain: return tr("Breaking a chain");
    case Motif::Foul: return tr("Forbidden points");
    case Motif::Opening: return tr("Openings");
    case Motif::Swap: return tr("Swapping");
    }
    return {};
}

QString ShapeWording::thing(Motif motif)
{
    switch (motif) {
    case Motif::Five: return thing(LineShape::Kind::Five);
    case Motif::OpenFour: return thing(LineShape::Kind::OpenFour);
    case Motif::DoubleFour: return tr("a double-four");
    case Motif::Trap: return tr("a foul trap");
    case Motif::FourThree: return tr("a four-three");
    case Motif::DoubleThree: return tr("a double-three");
    case Motif::Four: return thing(LineShape::Kind::Four);
    case Motif::OpenThree: return thing(LineShape::Kind::OpenThree);
    case Motif::QuietThreat: return tr("a quiet threat");
    case Motif::TwoTwos: return tr("two open twos");
    case Motif::FourChain: return tr("a chain of fours");
    default: return tr("a chain of threats");
    }
}

QString ShapeWording::thing(LineShape::Kind kind)
{
    switch (kind) {
    case LineShape::Kind::ClosedTwo: return tr("a closed two");
    case LineShape::Kind::OpenTwo: return tr("an open two");
    case LineShape::Kind::ClosedThree: return tr("a closed three");
    case LineShape::Kind::OpenThree: return tr("an open three");
    case LineShape::Kind::Four: return tr("a four");
    case LineShape::Kind::OpenFour: return tr("an open four");
    case LineShape::Kind::Five: return tr("five");
    }
    return {};
}

QString ShapeWording::whyItWins(Motif motif)
{
    switch (motif) {
    case Motif::DoubleFour: return tr("Only one of the two fours can be blocked.");
    case Motif::FourThree: return tr("The four must be blocked, which leaves the three free.");
    case Motif::DoubleThree: return tr("Only one of the two threes can be blocked.");
    case Motif::Trap: return tr("Black may not block it: that point is forbidden.");
    default: return {};
    }
}

QString ShapeWording::move(const Position& position, Move move)
{
    const QString mover = Wording::colour(position.toMove());
    if (const auto foul = move.isPass() ? std::nullopt : position.foulAt(move.point()))
        return Wording::foul(*foul);
    const MoveEffect effect = effectOf(position, move);
    if (move.isPass())
        return tr("%1 passes.").arg(mover);
    if (effect.makes == Motif::Five)
        return tr("%1 makes five in a row, and wins!").arg(mover);
    QString made = effect.made.empty() ? QString() : thing(effect.made.front().kind);
    if (effect.makes)
        made = thing(*effect.makes);
    const bool blocksThreat = !effect.stopped.empty() && effect.stopped.front().mustBeAnswered();
    if (blocksThreat && effect.forces())
        return tr("%1 blocks %2, and makes %3.").arg(mover, thing(effect.stopped.front().kind), made);
    if (blocksThreat)
        return tr("%1 blocks %2.").arg(mover, thing(effect.stopped.front().kind));
    if (!effect.forces() && !threatsOf(position, opponent(position.toMove())).empty())
        return tr("%1 plays %2, but the threat is still there.").arg(mover, toQString(move));
    if (!effect.makes &&
        (effect.stops(LineShape::Kind::OpenTwo) || effect.stops(LineShape::Kind::ClosedThree)))
        return tr("%1 blocks %2.").arg(mover, thing(effect.stopped.front().kind));
    return made.isEmpty() ? tr("%1 plays %2.").arg(mover, toQString(move))
                          : tr("%1 makes %2.").arg(mover, made);
}

} // namespace wuzi
