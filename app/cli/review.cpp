#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "app/cli/interruption.h"
#include "app/cli/record_tool.h"
#include "core/preparation/outside_analyst.h"
#include "core/preparation/outside_review.h"
#include "core/record/move_text.h"
#include "core/study/reason_wording.h"
#include "core/study/reviewer.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

#include <QThread>

namespace wuzi {
namespace {

Answer describeMove(const Review& review, int index)
{
    const ReviewedMove& reviewed = review.moves[index];
    const Verdict verdict = reviewed.verdict();
    const Praise praise = review.praiseAt(index);
    const QString remark = praise == Praise::None
                               ? StudyWording::judgement(reviewed)
                               : StudyWording::sentences(ReasonWording::heading(review, index),
                                                         StudyWording::explanation(reviewed));
    const QString text = QString("%1. %2 %3  %4")
                             .arg(index + 1, 3)
                             .arg(toQString(reviewed.move) + StudyWording::symbol(verdict), -6)
                             .arg(StudyWording::percent(reviewed.chanceAfter()), 4)
                             .arg(remark);
    QJsonObject json{{"number", index + 1},
                     {"move", toQString(reviewed.move)},
                     {"best", toQString(reviewed.bestMove())},
                     {"win_chance", qRound(1000 * reviewed.chanceAfter()) / 1000.0},
                     {"verdict", verdictNames[static_cast<std::size_t>(verdict)]},
                     {"explanation", StudyWording::explanation(reviewed)}};
    if (isError(verdict)) {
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

ReviewEffort effortOf(const Tool& tool)
{
    if (tool.isSet("time") && tool.isSet("deep"))
        Tool::fail(Tool::tr("Give either --time or --deep."));
    if (tool.isSet("time"))
        return {.time = tool.seconds("time", ReviewEffort::usualTime),
                .threads = QThread::idealThreadCount()};
    return {.nodes = tool.isSet("deep") ? ReviewEffort::deepNodes : ReviewEffort::usualNodes};
}

void showReviewProgress(const Review& review)
{
    Tool::showProgress(review.reviewedCount(), std::ssize(review.moves));
}

OutsideReview reviewWithEngine(const Tool& tool, const Review& review)
{
    const auto time = tool.seconds("time", (tool.isSet("deep") ? 10 : 1) * ReviewEffort::usualTime);
    OutsideAnalyst analyst({}, tool.value("engine"), {.threadCount = AnalysisSettings::threads().usual});
    const Interruption interruption;
    OutsideReview result;
    runStoppably([&](const std::stop_token& stop) {
        result = reviewWith(analyst, review, time, stop, showReviewProgress);
    });
    if (!result.failure.isEmpty())
        result.failure.prepend(analyst.name() + ": ");
    return result;
}

} // namespace

ExitStatus runReview(const QStringList& arguments)
{
    RecordTool tool(Tool::tr("Judges each move of a game's main line, and explains the mistakes."));
    tool.addOptions({
        {"deep", Tool::tr("Search ten times as long.")},
        {"time", Tool::tr("Search each move for this time. The review may then differ from run to run."),
         Tool::tr("SECONDS")},
        {"engine", Tool::tr("A Gomocup engine to use in place of Wuzi's."), Tool::tr("FILE")},
        {"game", Tool::tr("Which game of a collection (default 1)."), "N"},
    });
    tool.addPositionalArgument(Tool::tr("FILE"),
                               Tool::tr("A file ending in %1.").arg(Wording::readableExtensions()));
    tool.parseOrExit(arguments, 1, 1);
    const ReviewEffort effort = effortOf(tool);
    const ReadResult result = tool.read(tool.positionalArguments().first());
    if (result.games.isEmpty())
        return ExitStatus::BadInput;
    const GameRecord& game = result.games[tool.integer("game", 1, result.games.size(), 1) - 1];
    if (result.games.size() > 1 && !tool.isSet("game"))
        printNotice(
            Tool::tr("This is the first of %L1 games; --game picks another.").arg(result.games.size()));

    const Review blank = Review::of(game, game.tree.endOfLine(NodeId::Root));
    const auto [review, failure] = tool.isSet("engine")
                                       ? reviewWithEngine(tool, blank)
                                       : OutsideReview{reviewGame(blank, effort, {}, showReviewProgress)};
    Tool::clearProgress();
    if (!failure.isEmpty()) {
        printNotice(failure);
        return ExitStatus::BadInput;
    }
    if (review.illegal)
        printNotice(StudyWording::earlyEnd(review));
    else if (review.moves.empty())
        printNotice(Tool::tr("The game has no moves to review."));
    for (int index = 0; index < std::ssize(review.moves); ++index)
        tool.print(describeMove(review, index));
    if (!tool.isSet("json") && !review.moves.empty())
        tool.print({{}, u'\n' + StudyWording::summary(review)});
    return result.error.isEmpty() && !review.illegal ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi
