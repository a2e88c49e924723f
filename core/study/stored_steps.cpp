#include "core/study/stored_steps.h"

#include "core/record/move_text.h"

#include <QJsonObject>

namespace wuzi {
namespace {

QString namesOf(std::vector<OpeningAct> acts, Symmetry symmetry = Symmetry::Identity, int boardSize = 0)
{
    QStringList names;
    for (OpeningAct& act : acts) {
        act.point = transformed(act.point, symmetry, boardSize);
        names << nameOf(act);
    }
    return names.join(u' ');
}

/// Tells the step from the same act under another protocol, with another number, or among other offers.
QString circumstancesOf(const TakenStep& step, Symmetry symmetry = Symmetry::Identity, int boardSize = 0)
{
    QString text;
    for (const OpeningStep& ahead : step.before.steps())
        text += QString("%1.%2.%3 ")
                    .arg(static_cast<int>(ahead.kind))
                    .arg(ahead.count)
                    .arg(ahead.alternative.size());
    std::vector<OpeningAct> acts;
    for (const Point offer : step.before.offers())
        acts.push_back({OpeningAct::Kind::Offer, offer});
    acts.insert(acts.end(), step.acts.begin(), step.acts.end());
    return text + QString::number(step.before.fifthMoves()) + u' ' + namesOf(acts, symmetry, boardSize);
}

std::optional<OpeningAct> actNamed(const QString& name, const TakenStep& step)
{
    for (const auto& [kind, word] : choiceNames) {
        if (name == word)
            return OpeningAct{kind};
    }
    if (name.toInt() > 0)
        return OpeningAct{.kind = OpeningAct::Kind::Declare, .number = name.toInt()};
    const std::optional<Move> move = readMove(name);
    return move && !move->isPass() ? std::optional(OpeningAct{step.acts.front().kind, move->point()})
                                   : std::nullopt;
}

double chanceFrom(const QJsonValue& value)
{
    return std::clamp(value.toDouble(), 0.0, 1.0);
}

} // namespace

QString nameOf(const OpeningAct& act)
{
    for (const auto& [kind, word] : choiceNames) {
        if (act.kind == kind)
            return word;
    }
    return act.kind == OpeningAct::Kind::Declare ? QString::number(act.number) : toQString(act.point);
}

QJsonArray toJson(const std::vector<ReviewedStep>& steps)
{
    QJsonArray all;
    for (const ReviewedStep& step : steps) {
        if (!step.judgement)
            continue;
        QJsonArray fifths;
        for (const auto& [move, chance] : step.judgement->fifths)
            fifths.append(QJsonArray{toQString(move), chance});
        all << QJsonObject{{"step", circumstancesOf(step.taken)},
                           {"worth", step.judgement->worth},
                           {"bestWorth", step.judgement->bestWorth},
                           {"best", namesOf(step.judgement->best)},
                           {"fifths", fifths}};
    }
    return all;
}

std::optional<StepJudgement> storedJudgement(const TakenStep& step, const QJsonArray& stored,
                                             Symmetry symmetry, int boardSize)
{
    for (const QJsonValue entry : stored) {
        if (entry["step"] != circumstancesOf(step, inverse(symmetry), boardSize))
            continue;
        StepJudgement judgement{chanceFrom(entry["worth"]), chanceFrom(entry["bestWorth"])};
        for (const QString& name : entry["best"].toString().split(u' ')) {
            std::optional<OpeningAct> act = actNamed(name, step);
            if (!act)
                return std::nullopt;
            if (act->kind == OpeningAct::Kind::Place || act->kind == OpeningAct::Kind::Offer)
                act->point = transformed(act->point, symmetry, boardSize);
            judgement.best.push_back(*act);
        }
        for (const QJsonValue fifth : entry["fifths"].toArray()) {
            if (const std::optional<Move> move = readMove(fifth[0].toString()))
                judgement.fifths.push_back({transformed(*move, symmetry, boardSize), chanceFrom(fifth[1])});
        }
        return judgement;
    }
    return std::nullopt;
}

std::optional<StepJudgement> judgementOfPick(const TakenStep& step, const std::vector<double>& chances)
{
    const std::vector<Point>& offers = step.before.offers();
    if (!step.before.isAt(OpeningStep::Kind::Pick) || chances.size() != offers.size())
        return std::nullopt;
    StepJudgement judgement;
    for (std::size_t index = 0; index < offers.size(); ++index) {
        judgement.fifths.push_back({offers[index], chances[index]});
        if (offers[index] == step.acts.front().point)
            judgement.worth = 1 - chances[index];
    }
    std::ranges::stable_sort(judgement.fifths, std::greater(), &RatedMove::chance);
    judgement.bestWorth = 1 - judgement.fifths.back().chance;
    judgement.best = {{.point = judgement.fifths.back().move.point()}};
    return judgement;
}

} // namespace wuzi
