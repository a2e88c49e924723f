#include "app/cli/review_answers.h"

#include "app/cli/database_tool.h"
#include "core/record/move_text.h"
#include "core/study/reason_wording.h"
#include "core/study/stored_review.h"
#include "core/study/stored_steps.h"
#include "core/study/study_wording.h"

#include <QJsonArray>

#include <algorithm>

namespace wuzi {
namespace {

QJsonArray jsonOfSteps(const ReviewedMove& reviewed)
{
    constexpr std::array stepNames{"place", "choose", "declare", "offer", "pick"};
    const auto namesOf = [](const std::vector<OpeningAct>& acts) {
        QStringList names;
        std::ranges::transform(acts, std::back_inserter(names), nameOf);
        return names.join(u' ');
    };
    QJsonArray steps;
    for (const ReviewedStep& step : reviewed.steps) {
        if (step.judgement)
            steps << QJsonObject{{"step", stepNames.at(static_cast<std::size_t>(step.kind()))},
                                 {"player", step.player == Stone::Black ? "black" : "white"},
                                 {"played", namesOf(step.taken.acts)},
                                 {"win_chance", roundedChance(step.judgement->worth)},
                                 {"best", namesOf(step.judgement->best)},
                                 {"best_chance", roundedChance(step.judgement->bestWorth)},
                                 {"verdict", verdictNames[static_cast<std::size_t>(verdictOf(step))]}};
    }
    return steps;
}

/// A protocol's stone has no better move unless its step has one.
Move bestOf(const ReviewedMove& reviewed)
{
    for (const ReviewedStep& step : reviewed.steps) {
        if (isError(verdictOf(step)) && step.judgement->best.size() == 1 &&
            step.judgement->best.front().kind == OpeningAct::Kind::Place)
            return step.judgement->best.front().point;
    }
    return reviewed.steps.empty() ? reviewed.bestMove() : reviewed.move;
}

} // namespace

Answer describeMove(const Review& review, int index)
{
    const ReviewedMove& reviewed = review.moves[index];
    const Verdict verdict = reviewed.verdictWithSteps();
    const Praise praise = review.praiseAt(index);
    const QString remark = praise == Praise::None
                               ? StudyWording::judgement(reviewed)
                               : StudyWording::sentences(ReasonWording::heading(review, index),
                                                         StudyWording::explanation(reviewed));
    const QString text =
        QString("%1. %2 %3  %4")
            .arg(index + 1, 3)
            .arg(toQString(reviewed.move) + StudyWording::symbol(reviewed.verdictOfStone()), -6)
            .arg(StudyWording::percent(reviewed.chanceAfter()), 4)
            .arg(remark);
    QJsonObject json{{"number", index + 1},
                     {"move", toQString(reviewed.move)},
                     {"best", toQString(bestOf(reviewed))},
                     {"win_chance", roundedChance(reviewed.chanceAfter())},
                     {"verdict", verdictNames[static_cast<std::size_t>(verdict)]},
                     {"explanation", StudyWording::explanation(reviewed)}};
    if (const QJsonArray steps = jsonOfSteps(reviewed); !steps.isEmpty())
        json["steps"] = steps;
    if (isError(reviewed.verdict())) {
        const Reason reason = reasonForBlame(reviewed);
        json["reason"] = reasonNames[static_cast<std::size_t>(reason.kind)];
        if (reason.named)
            json["shape"] = motifName(*reason.named);
    }
    if (!reviewed.assessment->engine.isEmpty())
        json["engine"] = reviewed.assessment->engine;
    if (praise != Praise::None)
        json["praise"] = praise == Praise::OnlyMove ? "only_move" : "found_win";
    if (index == review.turningPoint())
        json["turning_point"] = true;
    return {json, text};
}

QJsonObject summaryOf(const GameRecord& game, const Review& review)
{
    QJsonObject json{{"summary", StudyWording::summary(review)}};
    for (const auto& [colour, key] :
         {std::pair{Stone::Black, QString("black")}, {Stone::White, QString("white")}}) {
        const std::optional<double> accuracy = review.accuracy(colour);
        json[key] = game.playerName(colour);
        json[key + "_accuracy"] = accuracy ? qRound(*accuracy) : QJsonValue();
        json[key + "_mistakes"] = static_cast<int>(review.mistakesWithSteps(colour).size());
    }
    return json;
}

} // namespace wuzi
