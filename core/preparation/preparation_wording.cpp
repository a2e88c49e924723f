#include "core/preparation/preparation_wording.h"

#include "core/record/move_text.h"
#include "core/study/step_wording.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

namespace wuzi {

QString PreparationWording::worth(const PreparedRow& row)
{
    // Only a proof is certain.
    constexpr double leastDoubt = 0.01;
    if (row.isLost())
        return tr("Loses");
    return StudyWording::percent(row.worth == 1 ? 1 : std::max(row.worth, leastDoubt));
}

QString PreparationWording::choice(OpeningAdvice::Choice choice)
{
    switch (choice) {
    case OpeningAdvice::Choice::Either: return tr("Either colour");
    case OpeningAdvice::Choice::TakeBlack: return tr("Take Black");
    case OpeningAdvice::Choice::TakeWhite: return tr("Take White");
    case OpeningAdvice::Choice::OfferTen: return tr("Offer ten");
    case OpeningAdvice::Choice::None: break;
    }
    return {};
}

QString PreparationWording::advice(const OpeningAdvice& advice)
{
    using Choice = OpeningAdvice::Choice;
    QString text = advice.declare > 0 ? tr("Declare %1.").arg(advice.declare) : QString();
    text = StudyWording::sentences(text, fifths(advice));
    QString choosing;
    switch (advice.choice) {
    case Choice::Either: choosing = tr("Neither colour is clearly better to take."); break;
    case Choice::TakeBlack: choosing = tr("Whoever chooses should take Black, for %1."); break;
    case Choice::TakeWhite: choosing = tr("Whoever chooses should take White, for %1."); break;
    case Choice::OfferTen: choosing = tr("Whoever chooses should offer ten, for %1."); break;
    case Choice::None: break;
    }
    return StudyWording::sentences(
        text, choosing.contains("%1") ? choosing.arg(StudyWording::percent(advice.choiceWorth)) : choosing);
}

QString PreparationWording::fifths(const OpeningAdvice& advice)
{
    constexpr double levelEnough = 0.1;
    if (advice.offers > 0 && advice.offers <= std::ssize(advice.fifths)) {
        const auto& [move, chance] = advice.fifths[advice.offers - 1];
        if (advice.offers == 1)
            return tr("Black plays its best fifth move, %1, for %2.")
                .arg(toQString(move), StudyWording::percent(chance));
        return tr("Of Black’s best %1 offers White keeps %2, which leaves Black %3.")
            .arg(QString::number(advice.offers), toQString(move), StudyWording::percent(chance));
    }
    if (advice.fifths.empty() || advice.choice == OpeningAdvice::Choice::None)
        return {};
    std::vector<RatedMove> level = advice.fifths;
    std::erase_if(level, [](const RatedMove& fifth) { return std::abs(fifth.chance - 0.5) > levelEnough; });
    return StudyWording::sentences(
        tr("Ten offers leave Black %1.").arg(StudyWording::percent(advice.fifths.back().chance)),
        level.empty() ? tr("No fifth move is level.")
                      : tr("Level fifth moves: %1.").arg(StepWording::chances(level)));
}

QString PreparationWording::row(const PreparedRow& row)
{
    QString text = StudyWording::line(row.line) + "  " + worth(row);
    if (!row.isLost())
        text += " · " + (row.isRough() ? tr("only a glance, at depth %1") : tr("depth %1")).arg(row.depth);
    if (row.advice.blacksChance)
        text += " · " + tr("Black %1").arg(StudyWording::percent(*row.advice.blacksChance));
    const QString more = advice(row.advice);
    return more.isEmpty() ? text : text + " · " + more;
}

QString PreparationWording::counts(const StepCounts& counts)
{
    const auto times = [](const QString& what, qint64 count) { return tr("%1 (%L2×)").arg(what).arg(count); };
    QStringList parts;
    for (const auto& [number, count] : counts.declared)
        parts << times(tr("declared %1").arg(number), count);
    for (const auto& [kind, count] : counts.choices) {
        if (kind == OpeningAct::Kind::Alternative)
            parts << times(counts.kept.empty() ? tr("two more stones") : tr("ten offers"), count);
        else
            parts << times(kind == OpeningAct::Kind::Swap ? tr("swap") : tr("no swap"), count);
    }
    return parts.isEmpty() ? QString() : tr("In the games: %1.").arg(Wording::list(parts));
}

} // namespace wuzi
