#include "core/study/hint_wording.h"

#include "core/record/move_text.h"
#include "core/study/shape_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

namespace wuzi {

QString HintWording::idea(const Hint& hint)
{
    using enum Hint::Idea;
    const QString other = Wording::colour(opponent(hint.position.toMove()));
    const QString thing = hint.motif ? ShapeWording::thing(*hint.motif) : QString();
    switch (hint.idea) {
    case MakeFive: return tr("You can make five right now.");
    case BlockFour: return tr("%1 has a four. Block it first.").arg(other);
    case Win:
        return hint.motif ? tr("You can force a win. Look for %1.").arg(thing)
                          : tr("You can force a win. It begins with a quiet move.");
    case BlockThree: return tr("%1 has an open three. Block it, and think which side is better.").arg(other);
    case CounterFour: return tr("%1 has an open three, but a four of your own comes first.").arg(other);
    case StopThreat: return tr("%1 threatens to win with %2. Stop that first.").arg(other, thing);
    case Attack: return tr("You have time to attack. Look for %1.").arg(thing);
    case Hinder:
        return tr("%1 has %2. Take its room away.").arg(other, ShapeWording::thing(hint.shapes.front().kind));
    case Build:
        return tr("Build up your stones: make %1.").arg(ShapeWording::thing(hint.shapes.front().kind));
    case Develop: return tr("No shape matters yet. Play where your stones have room in several directions.");
    case Lost: return lost(hint);
    }
    return {};
}

QString HintWording::lost(const Hint& hint)
{
    const QString other = Wording::colour(opponent(hint.position.toMove()));
    const auto count = [&](LineShape::Kind kind) {
        return std::ranges::count(hint.shapes, kind, &LineShape::kind);
    };
    if (count(LineShape::Kind::OpenFour) > 0)
        return tr("There is no defence: %1 has an open four.").arg(other);
    if (count(LineShape::Kind::Four) > 1)
        return tr("There is no defence: %1 has two fours, and you can’t stop both.").arg(other);
    if (count(LineShape::Kind::Four) > 0 && count(LineShape::Kind::OpenThree) > 0)
        return tr("There is no defence: %1 has a four and a three, and you can’t stop both.").arg(other);
    if (count(LineShape::Kind::OpenThree) > 1)
        return tr("There is no defence: %1 has two threes, and you can’t stop both.").arg(other);
    return tr("There is no defence: %1 can force a win.").arg(other);
}

QString HintWording::stones(const Hint& hint)
{
    std::vector<Move> stones;
    for (const LineShape& shape : hint.shapes) {
        std::ranges::copy_if(shape.stones, std::back_inserter(stones),
                             [&](Point stone) { return std::ranges::count(stones, stone) == 0; });
    }
    std::ranges::sort(stones, {}, &Move::point);
    return tr("Look at the stones on %1.").arg(StudyWording::points(stones));
}

QString HintWording::move(const Hint& hint)
{
    if (hint.idea == Hint::Idea::Lost && !hint.move.isPass())
        return tr("To play on, try %1.").arg(toQString(hint.move));
    return hint.move.isPass() ? tr("Your best move is to pass.") : tr("Play %1.").arg(toQString(hint.move));
}

} // namespace wuzi
