#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "app/cli/interruption.h"
#include "app/cli/record_tool.h"
#include "core/game/game_info.h"
#include "core/game/opening_wording.h"
#include "core/preparation/outside_analyst.h"
#include "core/preparation/outside_review.h"
#include "core/preparation/score_sheet.h"
#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "core/study/reason_wording.h"
#include "core/study/reviewer.h"
#include "core/study/stored_review.h"
#include "core/study/stored_steps.h"
#include "core/study/study_wording.h"
#include "core/support/safe_files.h"
#include "core/text/wording.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QThread>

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

/// The games that a run has read and, with --out, the file that gets them.
class ReviewedFile {
public:
    explicit ReviewedFile(const Tool& tool) : m_tool(tool), m_path(tool.value("out"))
    {
        if (tool.isSet("out") && formatForWriting(m_path) != &sgf())
            Tool::fail(Tool::tr("“%1” must end in %2.").arg(m_path, ".sgf"));
        m_sinceWrite.start();
    }

    /// True if `path` is the file itself, which then needs all its games back.
    bool takeSource(const QString& path, const ReadResult& read)
    {
        if (m_path.isEmpty() || !isSameFile(path, m_path))
            return false;
        m_replacement = {.sources = {path},
                         .losesNothing = read.error.isEmpty() && !read.hasBadText && read.format == &sgf()};
        return true;
    }

    qsizetype add(const GameRecord& game)
    {
        m_games << game;
        return m_games.size() - 1;
    }

    GameRecord& game(qsizetype index) { return m_games[index]; }

    /// Before any work is done.
    bool mayWrite()
    {
        if (m_path.isEmpty())
            return true;
        if (!QFileInfo(m_path).dir().exists())
            return fail(Tool::tr("There is no such folder."));
        if (!m_tool.mayWrite(m_path, m_replacement))
            return false;
        m_fingerprint = fingerprint();
        return true;
    }

    /// So that a kill loses little of a long run.
    bool writeIfDue() { return !m_sinceWrite.hasExpired(longestUnwritten.count()) || write(); }

    bool write()
    {
        if (m_path.isEmpty())
            return true;
        if (QFileInfo(m_path).size() > 0 && fingerprint() != m_fingerprint) {
            const QString changed = std::exchange(m_path, unusedPath(m_path));
            printNotice(workGoesBeside(changed, m_path));
        }
        restoreFolderOf(m_path);
        if (const QString error = writeRecordFile(m_path, sgf(), m_games); !error.isEmpty())
            return fail(error);
        m_fingerprint = fingerprint();
        m_sinceWrite.restart();
        return true;
    }

    bool isDisplaced() const { return m_path != m_tool.value("out"); }

private:
    static constexpr std::chrono::milliseconds longestUnwritten{30'000};

    static const Format& sgf() { return *formatForWriting(".sgf"); }
    QByteArray fingerprint() const { return fingerprintOf(readFileContents(m_path).bytes); }

    bool fail(const QString& cause) const
    {
        printNotice(Tool::tr("%1 was not written: %2").arg(m_path, cause));
        return false;
    }

    const Tool& m_tool;
    QString m_path;
    Replacement m_replacement;
    /// What the file held when it was last checked or written, to notice another program's changes.
    QByteArray m_fingerprint;
    Games m_games;
    QElapsedTimer m_sinceWrite;
};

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
