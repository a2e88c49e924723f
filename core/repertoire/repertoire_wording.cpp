#include "core/repertoire/repertoire_wording.h"

#include "core/game/opening_wording.h"
#include "core/record/move_text.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

namespace wuzi {

QString RepertoireWording::obstacle(const Repertoire& repertoire)
{
    if (!repertoire.isMarked())
        return tr("Nothing here is marked as your repertoire. Go to where it begins, and choose your colour "
                  "under Study, My repertoire.");
    if (std::ranges::none_of(repertoire.spots(), &Repertoire::Spot::isMine))
        return tr("This repertoire has no move for your side. Add your moves after the marked position, or "
                  "mark it for the other colour.");
    return {};
}

QString RepertoireWording::count(const DueCount& count)
{
    return tr("Due today: %L1 · New: %L2").arg(count.due).arg(count.fresh);
}

QString RepertoireWording::task(const Drill& drill)
{
    switch (drill.spot()->step) {
    case OpeningStep::Kind::Choose: return tr("Which colour do you take?");
    case OpeningStep::Kind::Declare: return tr("How many fifth moves do you declare?");
    case OpeningStep::Kind::Offer:
        return tr("Offer your fifth moves: %1 of %2.")
            .arg(drill.notes().offers.size() + 1)
            .arg(drill.spot()->offerCount());
    case OpeningStep::Kind::Pick: return tr("Which of the offers do you keep?");
    case OpeningStep::Kind::Place: break;
    }
    return tr("Place %1.").arg(OpeningWording::nextStone(drill.position()));
}

QString RepertoireWording::answers(const std::vector<OpeningAct>& acts)
{
    QStringList names;
    for (const OpeningAct& act : acts) {
        switch (act.kind) {
        case OpeningAct::Kind::Stay: names << tr("no swap"); break;
        case OpeningAct::Kind::Swap: names << tr("a swap"); break;
        case OpeningAct::Kind::Alternative: names << tr("neither colour"); break;
        case OpeningAct::Kind::Declare: names << QString::number(act.number); break;
        case OpeningAct::Kind::Place:
        case OpeningAct::Kind::Offer: names << toQString(act.point); break;
        }
    }
    return tr("Your repertoire has %1.")
        .arg(acts.front().kind == OpeningAct::Kind::Offer ? Wording::list(names) : Wording::choices(names));
}

QString RepertoireWording::gap(const Repertoire& repertoire, const Gap& gap)
{
    const auto number = repertoire.game(gap.source).movesTo(gap.source.node).size() + 1;
    return tr("No answer to %1. %2 (games: %L3), after %4")
        .arg(number)
        .arg(toQString(gap.reply))
        .arg(gap.games)
        .arg(lineTo(repertoire, gap.source));
}

QString RepertoireWording::refutation(const Repertoire& repertoire, const Refutation& refutation)
{
    const std::vector<Move> line = repertoire.game(refutation.source).movesTo(refutation.source.node);
    const QString move = QString("%1. %2").arg(line.size()).arg(toQString(line.back()));
    const QString verdict =
        refutation.chance == 0
            ? tr("Your %1 loses").arg(move)
            : tr("Your %1 leaves you %2").arg(move, StudyWording::percent(refutation.chance));
    return verdict + " · " + StudyWording::line(line);
}

QString RepertoireWording::departure(const QString& game, const Departure& departure)
{
    const QString move = QString("%1. %2").arg(departure.number).arg(toQString(departure.move));
    switch (departure.kind) {
    case Departure::Kind::Mine:
        return tr("You left it with %1, in place of %2 · %3").arg(move, toQString(departure.wanted), game);
    case Departure::Kind::Theirs: return tr("Your opponent left it with %1 · %2").arg(move, game);
    case Departure::Kind::EndOfLine: break;
    }
    return tr("Followed as far as %1 · %2").arg(move, game);
}

QString RepertoireWording::lineTo(const Repertoire& repertoire, const Repertoire::Source& source)
{
    const std::vector<Move> line = repertoire.game(source).movesTo(source.node);
    return line.empty() ? tr("the start") : StudyWording::line(line);
}

} // namespace wuzi
