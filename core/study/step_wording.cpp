#include "core/study/step_wording.h"

#include "core/record/move_text.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

namespace wuzi {

QString StepWording::explanation(const ReviewedMove& reviewed, Stone viewer)
{
    QString text;
    for (const ReviewedStep& each : reviewed.steps) {
        if (each.judgement)
            text = StudyWording::sentences(text, step(each, viewer));
    }
    if (!text.isEmpty())
        return text;
    if (reviewed.fit == ProtocolFit::Breaks)
        return tr("The record does not follow its opening rule here, so this stone is not judged.");
    if (reviewed.fit == ProtocolFit::Unknown)
        return tr("This stone is not judged until the record names its opening rule, or says that the "
                  "opening was free.");
    if (!reviewed.steps.empty())
        return tr("This step of the opening has not been reviewed yet.");
    if (reviewed.before.board().stoneCount() + 1 == mostOpeningStones)
        return tr("The record lacks the offers or the choices before this stone, so it is not judged.");
    return tr("Under the opening rule, this stone is not judged by itself.");
}

QString StepWording::step(const ReviewedStep& step, Stone viewer)
{
    const StepJudgement& judged = *step.judgement;
    QString text =
        tr("%1: %2 is worth %3 under the opening rule.", "a player, what they did, and their chance")
            .arg(player(step, viewer), deed(step.taken, step.taken.acts),
                 StudyWording::percent(judged.worth));
    const bool isBlamed = isError(verdictOf(step));
    if (isBlamed)
        text = StudyWording::sentences(text, verdict(verdictOf(step)));
    const bool namesFifths =
        step.kind() == OpeningStep::Kind::Pick || (isBlamed && step.kind() == OpeningStep::Kind::Place);
    if (namesFifths && !judged.fifths.empty()) {
        const QString listed = step.kind() == OpeningStep::Kind::Pick
                                   ? tr("Black’s chances with the fifth moves offered: %1.")
                                   : tr("Black’s best fifth moves: %1.");
        text = StudyWording::sentences(text, listed.arg(chances(judged.fifths)));
    }
    if (!isBlamed)
        return text;
    return StudyWording::sentences(
        text, tr("Better was %1, at %2.")
                  .arg(deed(step.taken, judged.best), StudyWording::percent(judged.bestWorth)));
}

QString StepWording::chances(const std::vector<RatedMove>& moves)
{
    QStringList listed;
    for (const auto& [move, chance] : moves)
        listed << toQString(move) + u' ' + StudyWording::percent(chance);
    return Wording::list(listed);
}

QString StepWording::verdict(Verdict verdict)
{
    if (verdict == Verdict::Inaccuracy)
        return tr("That is an inaccuracy.");
    return verdict == Verdict::Mistake ? tr("That is a mistake.") : tr("That is a blunder.");
}

QString StepWording::player(const ReviewedStep& step, Stone viewer)
{
    if (step.player == viewer)
        return Wording::you();
    if (step.player == step.taken.before.step().actor)
        return Wording::colour(step.player);
    return step.player == Stone::Black ? tr("The player who ended with Black")
                                       : tr("The player who ended with White");
}

QString StepWording::deed(const TakenStep& step, const std::vector<OpeningAct>& acts)
{
    const OpeningAct& act = acts.front();
    const Stone held = step.before.step().actor;
    std::vector<Move> points;
    points.reserve(acts.size());
    for (const OpeningAct& each : acts)
        points.emplace_back(each.point);
    switch (act.kind) {
    case OpeningAct::Kind::Stay:
    case OpeningAct::Kind::Swap:
        return (held == Stone::Black) == (act.kind == OpeningAct::Kind::Stay) ? tr("taking Black")
                                                                              : tr("taking White");
    case OpeningAct::Kind::Alternative:
        return step.stones == mostOpeningStones - 1 ? tr("choosing to offer ten") : tr("adding two stones");
    case OpeningAct::Kind::Declare: return tr("declaring %1").arg(act.number);
    case OpeningAct::Kind::Offer: return tr("offering %1").arg(StudyWording::points(points));
    case OpeningAct::Kind::Place: break;
    }
    return (step.before.isAt(OpeningStep::Kind::Pick) ? tr("keeping %1") : tr("playing %1"))
        .arg(StudyWording::line(points));
}

} // namespace wuzi
