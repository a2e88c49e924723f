#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "app/cli/interruption.h"
#include "app/cli/record_tool.h"
#include "app/cli/review_answers.h"
#include "app/cli/reviewed_file.h"
#include "core/game/game_info.h"
#include "core/game/opening_wording.h"
#include "core/preparation/outside_analyst.h"
#include "core/preparation/outside_review.h"
#include "core/preparation/score_sheet.h"
#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "core/study/reviewer.h"
#include "core/study/stored_review.h"
#include "core/study/study_wording.h"
#include "core/support/safe_files.h"
#include "core/text/wording.h"

#include <QThread>

#include <algorithm>

namespace wuzi {
namespace {

QString playersOf(const GameRecord& game)
{
    const QString black = game.playerName(Stone::Black);
    const QString white = game.playerName(Stone::White);
    return black.isEmpty() && white.isEmpty() ? QString() : " · " + black + " – " + white;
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

/// The games that --game names, by their numbers from 1.
struct GameRange {
    int first;
    int last;
};

QList<GameRange> rangesOf(const Tool& tool)
{
    if (tool.isSet("all") && tool.isSet("game"))
        Tool::fail(Tool::tr("Give either --all or --game."));
    QList<GameRange> ranges;
    for (const QStringList parts = tool.values("game").join(u',').split(u','); const QString& part : parts) {
        const GameRange range{part.section(u'-', 0, 0).toInt(), part.section(u'-', -1).toInt()};
        if (tool.isSet("game") && (range.first < 1 || range.last < range.first || part.count(u'-') > 1))
            Tool::fail(Tool::tr("--game takes numbers from 1, and ranges, such as 2,5-9."));
        ranges << range;
    }
    return tool.isSet("game") ? ranges : QList<GameRange>{{1, 1}};
}

/// One run of the command.
class ReviewRun {
public:
    explicit ReviewRun(const RecordTool& tool)
        : m_tool(tool),
          m_effort(effortOf(tool)),
          m_engineTime(tool.seconds("time", (tool.isSet("deep") ? 10 : 1) * ReviewEffort::usualTime)),
          m_ranges(rangesOf(tool)),
          m_hasSeveralFiles(tool.positionalArguments().size() > 1),
          m_isBatch(m_hasSeveralFiles || tool.isSet("all") || m_ranges.size() > 1 ||
                    tool.value("game").contains(u'-'))
    {
        if (tool.isSet("engine"))
            m_analyst.emplace(QString(), tool.value("engine"),
                              AnalysisSettings{.threadCount = AnalysisSettings::threads().usual});
    }

    ExitStatus run()
    {
        const QStringList paths = m_tool.positionalArguments();
        // As with --out all.sgf *.sgf, run twice: it would get their games once more.
        if (m_hasSeveralFiles && m_tool.isSet("out") && std::ranges::any_of(paths, [&](const QString& path) {
                return isSameFile(path, m_tool.value("out"));
            })) {
            printNotice(Tool::tr("“%1” is one of the files to read. Name it alone, or write to another file.")
                            .arg(m_tool.value("out")));
            return ExitStatus::BadInput;
        }
        ReviewedFile out(m_tool);
        for (const QString& path : paths)
            choose(path, out);
        if (m_chosen.isEmpty() || !out.mayWrite())
            return ExitStatus::BadInput;
        const Interruption interruption;
        for (const Chosen& chosen : std::as_const(m_chosen)) {
            if (Interruption::isAsked())
                break;
            GameRecord& game = out.game(chosen.index);
            if (!nameProtocol(chosen, game))
                continue;
            const OutsideReview result = reviewOf(game);
            if (Interruption::isAsked() && !result.review.isComplete())
                break;
            report(chosen, game, result);
            if (!out.writeIfDue())
                return ExitStatus::BadInput;
        }
        return out.write() && !out.isDisplaced() && m_isAllWell ? ExitStatus::Success : ExitStatus::BadInput;
    }

private:
    struct Chosen {
        QString path;
        int number;
        /// Among the games of the ReviewedFile.
        qsizetype index;
    };

    void choose(const QString& path, ReviewedFile& out)
    {
        const ReadResult read = m_tool.read(path);
        const auto count = static_cast<int>(read.games.size());
        m_isAllWell &= read.error.isEmpty();
        // It ends the program if the one game that is asked for is not there.
        if (count > 0 && !m_isBatch)
            m_tool.integer("game", 1, count, 1);
        if (count > 1 && !m_tool.isSet("game") && !m_tool.isSet("all"))
            printNotice((m_hasSeveralFiles ? path + ": " : QString()) +
                        Tool::tr("This is the first of %L1 games; --game picks another.").arg(count));
        if (count > 0 && std::ranges::max(m_ranges, {}, &GameRange::last).last > count) {
            printNotice(path + ": " + Tool::tr("There is no game after number %1.").arg(count));
            m_isAllWell = false;
        }
        const bool isOut = out.takeSource(path, read);
        for (int number = 1; number <= count; ++number) {
            const bool isChosen = m_tool.isSet("all") || std::ranges::any_of(m_ranges, [&](GameRange range) {
                                      return range.first <= number && number <= range.last;
                                  });
            const qsizetype index = isChosen || isOut ? out.add(read.games[number - 1]) : -1;
            if (isChosen)
                m_chosen << Chosen{path, number, index};
        }
    }

    /// --opening, for a game whose file names none. False, after a message, if it does not fit the game.
    bool nameProtocol(const Chosen& chosen, GameRecord& game)
    {
        if (!m_protocol || GameInfo::statedOpeningOf(game))
            return true;
        const bool mayBecomeRenju = game.isRuleAssumed && isForRenju(*m_protocol);
        GameRecord named = game;
        changeProtocol(named, m_protocol);
        if (fits(*m_protocol, mayBecomeRenju ? named.variant : game.variant) &&
            !OpeningReplay::to(named, named.tree.endOfLine(NodeId::Root)).isBroken()) {
            game = named;
            return true;
        }
        printNotice(chosen.path + ": " +
                    Tool::tr("Game %1 cannot have been played under %2.")
                        .arg(chosen.number)
                        .arg(OpeningWording::name({*m_protocol})));
        m_isAllWell = false;
        return false;
    }

    /// Stores it in `game`, once it is complete.
    OutsideReview reviewOf(GameRecord& game)
    {
        const bool asksForMore = m_tool.isSet("deep") || m_tool.isSet("time") || m_analyst;
        if (Review stored = readReview(game); stored.isComplete() && !stored.hasUnjudgedSteps() &&
                                              !asksForMore && (m_isBatch || m_tool.isSet("out")))
            return {stored};
        const Review blank = Review::of(game, game.tree.endOfLine(NodeId::Root));
        OutsideReview result;
        runStoppably([&](const std::stop_token& stop) {
            result = m_analyst ? reviewWith(*m_analyst, blank, m_engineTime, stop, showReviewProgress)
                               : OutsideReview{reviewGame(blank, m_effort, stop, showReviewProgress)};
        });
        Tool::clearProgress();
        if (!result.failure.isEmpty())
            result.failure.prepend(m_analyst->name() + ": ");
        else if (result.review.isComplete())
            storeReview(game, result.review);
        return result;
    }

    void report(const Chosen& chosen, const GameRecord& game, const OutsideReview& result)
    {
        const auto& [review, failure] = result;
        QString label = Tool::tr("Game %1").arg(chosen.number);
        if (m_hasSeveralFiles)
            label.prepend(chosen.path + ": ");
        QString problem = failure.isEmpty() ? StudyWording::earlyEnd(review) : failure;
        m_isAllWell &= problem.isEmpty();
        if (problem.isEmpty() && review.moves.empty())
            problem = Tool::tr("The game has no moves to review.");
        if (!problem.isEmpty())
            printNotice(m_isBatch ? label + ": " + problem : problem);
        if (!failure.isEmpty() || review.moves.empty()) {
            if (m_isBatch && m_tool.isSet("json"))
                print(chosen, {{{"error", problem}}, {}});
            return;
        }
        if (m_isBatch && !m_tool.isSet("json"))
            m_tool.print({{}, printable(label + playersOf(game))});
        for (int index = 0; index < std::ssize(review.moves); ++index)
            print(chosen, describeMove(review, index));
        if (m_isBatch || !m_tool.isSet("json"))
            print(chosen,
                  {summaryOf(game, review), u'\n' + StudyWording::summary(review) + (m_isBatch ? "\n" : "")});
    }

    void print(const Chosen& chosen, Answer answer) const
    {
        if (m_isBatch)
            answer.json["game"] = chosen.number;
        if (m_hasSeveralFiles)
            answer.json["file"] = chosen.path;
        m_tool.print(answer);
    }

    const RecordTool& m_tool;
    ReviewEffort m_effort;
    std::chrono::milliseconds m_engineTime;
    QList<GameRange> m_ranges;
    std::optional<Protocol> m_protocol = m_tool.protocol();
    bool m_hasSeveralFiles;
    /// More than one game may be meant, so the output says which is which.
    bool m_isBatch;
    std::optional<OutsideAnalyst> m_analyst;
    QList<Chosen> m_chosen;
    bool m_isAllWell = true;
};

} // namespace

ExitStatus runReview(const QStringList& arguments)
{
    RecordTool tool(Tool::tr("Judges each move of a game's main line, and explains the mistakes."));
    tool.addOptions({
        {"deep", Tool::tr("Search ten times as long.")},
        {"time", Tool::tr("Search each move for this time. The review may then differ from run to run."),
         Tool::tr("SECONDS")},
        {"engine", Tool::tr("A Gomocup engine to use in place of Wuzi's."), Tool::tr("FILE")},
        {"game", Tool::tr("Which games of a collection, such as 3 or 2,5-9 (default 1)."), "N"},
        {"all", Tool::tr("Review every game.")},
        {"opening", Tool::tr("The opening rule of a game whose file names none, or free."), Tool::tr("NAME")},
        {"out", Tool::tr("Write the games with their reviews to this .sgf file."), Tool::tr("FILE")},
    });
    tool.addForceOption();
    tool.addPositionalArgument(Tool::tr("FILE"),
                               Tool::tr("A file ending in %1.").arg(Wording::readableExtensions()),
                               Tool::tr("FILE") + "…");
    tool.parseOrExit(arguments, 1, arguments.size());
    return ReviewRun(tool).run();
}

} // namespace wuzi
