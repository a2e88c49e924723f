#include "app/cli/commands.h"
#include "app/cli/record_tool.h"
#include "core/record/move_text.h"
#include "core/study/reviewer.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

#include <QThread>

namespace wuzi {
namespace {

Answer describeMove(const ReviewedMove& reviewed, int number)
{
    const Verdict verdict = reviewed.verdict();
    const QString explanation = StudyWording::explanation(reviewed);
    const QString text = QString("%1. %2 %3  %4")
                             .arg(number, 3)
                             .arg(toQString(reviewed.move) + StudyWording::symbol(verdict), -6)
                             .arg(StudyWording::percent(reviewed.chanceAfter()), 4)
                             .arg(StudyWording::judgement(reviewed));
    return {{{"number", number},
             {"move", toQString(reviewed.move)},
             {"best", toQString(reviewed.bestMove())},
             {"win_chance", qRound(1000 * reviewed.chanceAfter()) / 1000.0},
             {"verdict", verdictNames[static_cast<std::size_t>(verdict)]},
             {"explanation", explanation}},
            text};
}

void showReviewProgress(const Review& review)
{
    Tool::showProgress(review.reviewedCount(), std::ssize(review.moves));
}

} // namespace

ExitStatus runReview(const QStringList& arguments)
{
    RecordTool tool(Tool::tr("Judges each move of a game's main line, and explains the mistakes."));
    tool.addOptions({
        {"time", Tool::tr("The time for each move (default 0.3)."), Tool::tr("SECONDS")},
        {"game", Tool::tr("Which game of a collection (default 1)."), "N"},
    });
    tool.addPositionalArgument(Tool::tr("FILE"),
                               Tool::tr("A file ending in %1.").arg(Wording::readableExtensions()));
    tool.parseOrExit(arguments, 1, 1);
    const ReviewEffort effort{.time = tool.seconds("time", ReviewEffort::usualTime),
                              .threads = QThread::idealThreadCount()};
    const ReadResult result = tool.read(tool.positionalArguments().first());
    if (result.games.isEmpty())
        return ExitStatus::BadInput;
    const GameRecord& game = result.games[tool.integer("game", 1, result.games.size(), 1) - 1];
    if (result.games.size() > 1 && !tool.isSet("game"))
        printNotice(
            Tool::tr("This is the first of %L1 games; --game picks another.").arg(result.games.size()));

    const Review review =
        reviewGame(Review::of(game, game.tree.endOfLine(NodeId::Root)), effort, {}, showReviewProgress);
    Tool::clearProgress();
    if (review.illegal)
        printNotice(StudyWording::earlyEnd(review));
    else if (review.moves.empty())
        printNotice(Tool::tr("The game has no moves to review."));
    for (int index = 0; index < std::ssize(review.moves); ++index)
        tool.print(describeMove(review.moves[index], index + 1));
    if (!tool.isSet("json") && !review.moves.empty())
        tool.print({{}, u'\n' + StudyWording::summary(review)});
    return result.error.isEmpty() && !review.illegal ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi
