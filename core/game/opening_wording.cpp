#include "core/game/opening_wording.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"

#include <algorithm>

namespace wuzi {

QString OpeningWording::name(const OpeningChoice& choice)
{
    if (choice.named)
        return choice.named->name();
    return QStringList{tr("Free"),        tr("Random, balanced"), tr("Pro"), tr("Long Pro"),  tr("Swap"),
                       tr("Swap2"),       tr("One-stone swap"),   tr("RIF"), tr("Yamaguchi"), tr("Soosõrv-8"),
                       tr("Taraguchi-10")}
        .at(static_cast<qsizetype>(choice.protocol));
}

QString OpeningWording::summary(const OpeningChoice& choice)
{
    if (choice.named)
        return tr("The game starts after %1.").arg(toQString(choice.named->moves()));
    switch (choice.protocol) {
    case Protocol::Free: return tr("Play anywhere you like, from the first move.");
    case Protocol::Balanced: return tr("The computer lays out five stones that favour neither side.");
    case Protocol::Pro: return tr("Black starts in the centre, and plays move 3 outside the central 5×5.");
    case Protocol::LongPro:
        return tr("Black starts in the centre, and plays move 3 outside the central 7×7.");
    case Protocol::Swap: return tr("One player places three stones, and the other chooses a colour.");
    case Protocol::Swap2:
        return tr("One player places three stones. The other chooses a colour, or adds two stones and hands "
                  "the choice back.");
    case Protocol::OneStone: return tr("One player places a stone, and the other chooses a colour.");
    case Protocol::Rif:
        return tr("After three stones the other player may swap. Black offers two fifth moves, and White "
                  "keeps one.");
    case Protocol::Yamaguchi:
        return tr("Like RIF, but the first player declares how many fifth moves Black must offer.");
    case Protocol::Soosorv:
        return tr("You may swap after moves 3 and 4. With move 4, White declares up to eight fifth moves.");
    case Protocol::Taraguchi:
        return tr(
            "You may swap after each of the first five moves, or Black may offer ten fifth moves instead.");
    }
    return {};
}

QString OpeningWording::task(const Opening& opening, const Position& position)
{
    const OpeningStep& step = opening.step();
    const int fifths = opening.fifthMoves();
    QStringList offers;
    for (const Point offer : opening.offers())
        offers << toQString(offer);
    switch (step.kind) {
    case OpeningStep::Kind::Place: {
        const auto endsRun = [&](const OpeningStep& next) {
            return next.kind != step.kind || next.actor != step.actor;
        };
        const auto stones = std::ranges::find_if(opening.steps(), endsRun) - opening.steps().begin();
        return stones > 1 && step.actor != Stone::None
                   ? tr("%1 This turn has %2 stones left to place.").arg(placing(step, position)).arg(stones)
                   : placing(step, position);
    }
    case OpeningStep::Kind::Declare:
        return tr("Declare how many fifth moves Black must offer, from 1 to %1.").arg(step.count);
    case OpeningStep::Kind::Offer:
        return tr("Offer fifth move %1 of %2. No two may be symmetric.").arg(offers.size() + 1).arg(fifths);
    case OpeningStep::Kind::Pick: return tr("Keep one of Black’s fifth moves: %1.").arg(offers.join(u' '));
    case OpeningStep::Kind::Choose: break;
    }
    if (!step.alternative.empty()) {
        return step.alternative.front().kind == OpeningStep::Kind::Offer
                   ? tr("Choose a colour, or stay Black and offer ten fifth moves.")
                   : tr("Choose a colour, or place two more stones and let the other player choose.");
    }
    return fifths > 0 ? tr("Choose a colour. Fifth moves that Black must offer: %1.").arg(fifths)
                      : tr("Choose a colour.");
}

QString OpeningWording::placing(const OpeningStep& step, const Position& position)
{
    if (step.actor == Stone::None)
        return tr("Laying out the opening…");
    // Only the first stone has to be in the centre.
    if (step.farthest == 0)
        return tr("Place a black stone on %1.").arg(toQString(position.board().centre()));
    const QString stone = nextStone(position);
    if (step.farthest < maxBoardSize)
        return tr("Place %1 within the central %2×%2.").arg(stone).arg(2 * step.farthest + 1);
    if (step.nearest > 0)
        return tr("Place %1 outside the central %2×%2.").arg(stone).arg(2 * step.nearest - 1);
    return tr("Place %1 anywhere.").arg(stone);
}

QString OpeningWording::nextStone(const Position& position)
{
    return (position.toMove() == Stone::Black ? tr("Black’s move %1") : tr("White’s move %1"))
        .arg(position.board().stoneCount() + 1);
}

QString OpeningWording::alternative(const OpeningStep& step)
{
    return step.alternative.front().kind == OpeningStep::Kind::Offer ? tr("Offer ten fifth moves")
                                                                     : tr("Place two more stones");
}

QString OpeningWording::event(const OpeningAct& act, const Opening& after)
{
    switch (act.kind) {
    case OpeningAct::Kind::Stay: return tr("The colours stay as they are.");
    case OpeningAct::Kind::Swap: return tr("The players swap colours.");
    case OpeningAct::Kind::Declare: return tr("Fifth moves declared: %1.").arg(act.number);
    case OpeningAct::Kind::Offer: return tr("%1 is offered.").arg(toQString(act.point));
    case OpeningAct::Kind::Alternative:
        return after.fifthMoves() > 0 ? tr("Black will offer ten fifth moves.")
                                      : tr("Two more stones will be placed.");
    case OpeningAct::Kind::Place: break;
    }
    return {};
}

QString OpeningWording::notes(const OpeningNotes& notes)
{
    QString text;
    const auto add = [&text](const QString& sentence) {
        text = text.isEmpty() ? sentence : tr("%1 %2", "two sentences").arg(text, sentence);
    };
    QStringList offers;
    for (const OpeningAct& act : notes.acts()) {
        if (act.kind == OpeningAct::Kind::Offer)
            offers << toQString(act.point);
        else if (act.kind != OpeningAct::Kind::Alternative)
            add(event(act, Opening()));
        else if (notes.offers.empty())
            add(tr("Neither colour is taken."));
    }
    if (!offers.isEmpty())
        add(tr("Fifth moves offered: %1.").arg(Wording::list(offers)));
    return text;
}

QString OpeningWording::refusal(OpeningRefusal refusal, const OpeningAct& act, const Opening& opening,
                                const Position& position)
{
    const QString point = toQString(act.point);
    switch (refusal) {
    case OpeningRefusal::NotVacant:
        return Wording::refusal(position.check(act.point).value(), act.point, position);
    case OpeningRefusal::AlreadyOffered:
        return tr("%1 is on offer already. Choose another point.").arg(point);
    case OpeningRefusal::Symmetric: {
        const std::vector<Point> twins = symmetricTwins(position.board(), act.point);
        return tr("%1 is the same as %2 by symmetry. Offer another point.")
            .arg(point, toQString(*std::ranges::find_first_of(twins, opening.offers())));
    }
    case OpeningRefusal::WrongStep:
    case OpeningRefusal::OutsideArea:
    case OpeningRefusal::NotOffered:
    case OpeningRefusal::BadNumber: break;
    }
    return opening.isOver() ? tr("There is nothing to choose right now.")
                            : tr("The opening rule does not allow that. %1").arg(task(opening, position));
}

} // namespace wuzi
