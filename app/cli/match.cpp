#include "core/match/match.h"

#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/match_answers.h"
#include "app/cli/match_file.h"
#include "core/client/engine_player.h"
#include "core/record/record_file.h"

#include <QDir>
#include <QEventLoop>
#include <QFileInfo>

namespace wuzi {
namespace {

using namespace std::chrono_literals;

constexpr int mostMatchGames = 100'000;
constexpr int mostEntrants = 32;
constexpr int mostLanes = 256;

/// Ends the command with status 1.
struct BadMatchInput {
    QString message;
};

Entrant entrantFor(const QString& text, const EngineAllowances& allowances)
{
    const auto options = [] {
        return ComputerPlayer::Options{.seed = QRandomGenerator::global()->generate(), .threads = 1};
    };
    if (text.startsWith(u"computer:")) {
        const auto choice = PlayerChoice::parse(text);
        if (!choice)
            Tool::fail(Tool::tr("--engine takes a program, or computer:LEVEL with a level from 1 to 8."));
        return {text, [=] { return std::make_unique<ComputerPlayer>(choice->level, options()); }};
    }
    const QFileInfo file(text);
    if (!file.isFile() || !file.isExecutable())
        throw BadMatchInput{Tool::tr("%1 is missing, or is not a program that can be run.").arg(text)};
    // A link to a program runs in the link's own folder, and so may be another engine.
    return {file.fileName(), [=] { return std::make_unique<EnginePlayer>(text, allowances, options()); },
            QDir(file.dir().canonicalPath()).filePath(file.fileName()),
            fingerprintOf(readFileContents(text).bytes)};
}

Games openingsIn(const QString& path, Variant variant)
{
    const ReadResult read = readRecordFile(path, {.variant = variant});
    if (!read.error.isEmpty())
        throw BadMatchInput{path + ": " + read.error};
    for (qsizetype index = 0; index < read.games.size(); ++index) {
        if (!canBePlayedOn(read.games[index], variant))
            throw BadMatchInput{Tool::tr("%1: opening %2 cannot be played on with this rule and board.")
                                    .arg(path)
                                    .arg(index + 1)};
    }
    return read.games;
}

std::optional<Sprt> sprtOption(const Tool& tool)
{
    if (!tool.isSet("sprt"))
        return std::nullopt;
    bool hasFirst = false;
    bool hasSecond = false;
    const Sprt test{tool.value("sprt").section(u',', 0, 0).toDouble(&hasFirst),
                    tool.value("sprt").section(u',', 1).toDouble(&hasSecond)};
    if (!hasFirst || !hasSecond || !(test.elo0 < test.elo1) || tool.values("engine").size() != 2)
        Tool::fail(Tool::tr("--sprt takes two rising Elo differences, such as 0,10, and two engines."));
    return test;
}

MatchPlan planOf(const Tool& tool)
{
    const QStringList engines = tool.values("engine");
    if (engines.size() < 2 || engines.size() > mostEntrants)
        Tool::fail(Tool::tr("Give --engine from 2 to %1 times.").arg(mostEntrants));
    MatchPlan plan{.variant = tool.variant(),
                   .games = tool.integer("games", 1, mostMatchGames, tool.isSet("sprt") ? mostMatchGames : 2),
                   .concurrency = tool.integer("concurrency", 1, mostLanes, 1),
                   .sprt = sprtOption(tool)};
    if (tool.isSet("draw-after"))
        plan.drawAfter = tool.integer("draw-after", 1, plan.variant.size * plan.variant.size, 0);
    std::vector<std::chrono::milliseconds> times = tool.allSeconds("time");
    if (times.size() > 1 && std::ssize(times) != engines.size())
        Tool::fail(Tool::tr("Give --time once, or once for each engine."));
    times.resize(engines.size(), tool.seconds("time", 1s));
    for (const QString& engine : engines) {
        const std::chrono::milliseconds time = times[plan.entrants.size()];
        const std::chrono::milliseconds tolerance = tool.seconds(
            "tolerance", std::clamp<std::chrono::milliseconds>(time, 200ms, EngineAllowances().tolerance));
        Entrant entrant =
            entrantFor(engine, {tool.seconds("start-up", EngineAllowances().startUp), tolerance});
        entrant.timing = {time, tolerance};
        if (std::ranges::count(plan.entrants, entrant.name, &Entrant::name) > 0)
            entrant.name += QString(" #%1").arg(plan.entrants.size() + 1);
        plan.entrants.push_back(entrant);
    }
    if (tool.isSet("openings"))
        plan.openings = openingsIn(tool.value("openings"), plan.variant);
    else if (!fits(Protocol::Balanced, plan.variant))
        plan.openings = {GameRecord{plan.variant}};
    return plan;
}

void resume(Match& match, MatchFile& file)
{
    if (const QString error = file.open(match); !error.isEmpty())
        throw BadMatchInput{error};
    if (match.playedCount() > 0)
        printNotice(Tool::tr("Going on after the games already in the file: %1.").arg(match.playedCount()));
    if (match.hasResumedByName())
        printNotice(Tool::tr("Its earlier games know the engines by file name alone. They count correctly "
                             "only if these are the same programs, in the same order."));
}

ExitStatus playMatch(const Tool& tool)
{
    MatchPlan plan = planOf(tool);
    const Interruption interruption;
    // Ctrl+C may reach the engines too, and they must not lose by it.
    plan.isInterrupted = Interruption::isAsked;
    Match match(std::move(plan));
    std::optional<MatchFile> file;
    if (tool.isSet("sgf"))
        resume(match, file.emplace(tool.value("sgf")));
    QObject::connect(&match, &Match::gameEnded, [&](const GameRecord& game) {
        if (file)
            file->add(game);
        Tool::clearProgress();
        tool.print(describeResult(game));
        Tool::showProgress(match.playedCount(), match.gameCount());
    });
    QEventLoop loop;
    QObject::connect(&match, &Match::ended, &loop, &QEventLoop::quit);
    QTimer watch;
    watch.callOnTimeout([&] {
        if (Interruption::isAsked())
            loop.quit();
    });
    watch.start(100ms);
    Tool::showProgress(match.playedCount(), match.gameCount());
    match.begin();
    loop.exec();
    Tool::clearProgress();
    for (const Answer& answer : describeStandings(match, tool.isSet("json")))
        tool.print(answer);
    const bool isSaved = !file || file->finish();
    return isSaved ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace

ExitStatus runMatch(const QStringList& arguments)
{
    Tool tool(Tool::tr("Plays a match of two engines, or a round robin of more."));
    tool.allowAnyBoard(false);
    const QString seconds = Tool::tr("SECONDS");
    tool.addOptions({
        {"engine", Tool::tr("A Gomocup engine's file, or computer:LEVEL. Give it once for each."),
         Tool::tr("ENGINE")},
        {"games", Tool::tr("Games for each pairing (default 2, or as many as --sprt needs)."), "N"},
        {"time", Tool::tr("The time for each move (default 1). Give it once, or once for each engine."),
         seconds},
        {"tolerance", Tool::tr("How late a move may be (default: the time for a move, from 0.2 to 1)."),
         seconds},
        {"start-up", Tool::tr("How long an engine may take to get ready (default 10)."), seconds},
        {"openings", Tool::tr("A file of openings, each played with both colours (default: balanced ones)."),
         Tool::tr("FILE")},
        {"sgf", Tool::tr("Where each game is written as it ends. A match that is there already goes on."),
         Tool::tr("FILE")},
        {"concurrency", Tool::tr("Games to play at once (default 1)."), "N"},
        {"draw-after", Tool::tr("Count a game as drawn once it has so many stones (default: play on)."), "N"},
        {"sprt",
         Tool::tr(
             "Stop once the first engine is shown to be nearer one of these Elo differences than the other."),
         "ELO0,ELO1"},
    });
    tool.parseOrExit(arguments, 0, 0);
    try {
        return playMatch(tool);
    } catch (const BadMatchInput& bad) {
        printNotice(bad.message);
        return ExitStatus::BadInput;
    }
}

} // namespace wuzi
