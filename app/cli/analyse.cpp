#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "app/cli/interruption.h"
#include "core/client/engine_player.h"
#include "core/database/finding_store.h"
#include "core/preparation/finding_wording.h"
#include "core/preparation/outside_analyst.h"
#include "core/record/move_text.h"
#include "core/rules/opening.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

#include <QJsonArray>
#include <QSettings>

namespace wuzi {
namespace {

constexpr std::chrono::seconds usualAnalysisTime{5};

/// One run of the command. Its three tasks block, and return whether all went well.
class AnalysisRun {
public:
    explicit AnalysisRun(const DatabaseTool& tool)
        : m_tool(tool),
          m_time(tool.seconds("time", usualAnalysisTime)),
          m_lineCount(number("lines", AnalysisSettings::lines))
    {
        const AnalysisSettings settings{
            tool.integer("threads", 1, Search::maxThreads, AnalysisSettings::threads().usual),
            static_cast<std::size_t>(number("table", AnalysisSettings::tableMebibytes)) << 20};
        // An engine that has been added in the window is one source there and here.
        QSettings stored;
        if (const QString path = tool.value("engine"); tool.isSet("engine"))
            m_analyst = std::make_unique<OutsideAnalyst>(KnownEngines(stored).nameOf(path), path, settings);
        else
            m_analyst = std::make_unique<OwnAnalyst>(settings);
    }

    bool showBestMoves(const Position& position, std::vector<Point> excluded, const std::stop_token& stop)
    {
        if (awaitsFifthMove(position) && position.variant().rule == Rule::Renju && excluded.empty())
            excluded = repeatedOffers(position);
        const AnalystQuestion question{position, m_lineCount, m_time, excluded};
        const SearchReport report =
            searchKeeping(*m_analyst, question, stop, [this](const Discovery& found) { keep(found); });
        const std::vector<Finding> moves = movesOf(report, position);
        for (const Finding& move : moves) {
            QJsonObject json = jsonOfFinding(move);
            json["move"] = toQString(move.line.front());
            const std::optional<double> draws = drawChanceOf(move, position);
            json["draw_chance"] = draws ? roundedChance(*draws) : QJsonValue();
            if (awaitsFifthMove(position))
                json["playable"] = FindingWording::isPlayable(move);
            QString text = FindingWording::row({move.line.front(), {move}}, position.toMove());
            if (draws)
                text += " · " + FindingWording::draws(*draws);
            m_tool.print({json, text + "\n     " + StudyWording::line(move.line)});
        }
        if (awaitsFifthMove(position) && report.depth > 0 && !m_tool.isSet("json"))
            m_tool.print({{}, FindingWording::fifthMoves(position, moves)});
        return hasGoneWell();
    }

    bool showBalance(const Position& position, int moveCount, const std::vector<Point>& only,
                     const std::vector<Point>& unwanted, const std::stop_token& stop)
    {
        std::vector<LevelLine> lines = findLevelLines(
            {position, moveCount, m_time, only, unwanted}, *m_analyst, stop,
            [](int percent) { Tool::showProgress(percent, 100); },
            [this](const Discovery& found) { keep(found); });
        Tool::clearProgress();
        lines.resize(std::min<std::size_t>(lines.size(), m_tool.isSet("lines") ? m_lineCount : 1));
        for (const LevelLine& line : lines) {
            m_tool.print({{{"line", jsonOfLine(line.moves)},
                           {"win_chance", roundedChance(line.chance)},
                           {"depth", line.depth}},
                          FindingWording::levelLine(line, position.toMove())});
        }
        return hasGoneWell();
    }

    bool analyseTree(const GameRecord& record, const std::stop_token& stop)
    {
        BranchResult result;
        m_isKept = m_tool.use(Database::Access::Write, [&](Database& database) {
            analyseBranch(
                database, *m_analyst, {{record}, m_time}, stop,
                [&] { Tool::showProgress(result.searched + result.known, result.positions); }, result);
            Tool::clearProgress();
        });
        QJsonArray disputes;
        QStringList text{FindingWording::branchSummary(result)};
        for (const LabelDispute& dispute : result.disputes) {
            QJsonObject json = jsonOfFinding(dispute.finding);
            json["position"] = toQString(dispute.moves(record));
            json["label"] = dispute.label;
            disputes << json;
            text << "  " + FindingWording::dispute(dispute, record);
        }
        m_tool.print({{{"positions", result.positions},
                       {"searched", result.searched},
                       {"known", result.known},
                       {"disputes", disputes}},
                      text.join(u'\n')});
        return hasGoneWell();
    }

private:
    /// The best first. A stored proof goes before what the engine says of that move.
    std::vector<Finding> movesOf(const SearchReport& report, const Position& position) const
    {
        std::vector<Finding> moves;
        moves.reserve(report.lines.size());
        for (const ScoredLine& line : report.lines)
            moves.push_back(findingOf(line, report.depth, position.variant().rule, m_analyst->name()));
        const auto correct = [&](Database& database) {
            for (Finding& move : moves) {
                const std::vector<Finding> known =
                    FindingStore(database).findingsOn(position, move.line.front());
                if (!known.empty() && known.front().isProof() && known.front().result != move.result)
                    move = known.front();
            }
        };
        // Any fault of the database has been told already.
        Database::use(m_tool.databasePath(), Database::Access::Read, correct, {LockPatience::moment});
        std::ranges::stable_sort(moves, std::greater(), &Finding::merit);
        return moves;
    }

    int number(const QString& option, const AnalysisSettings::Number& setting) const
    {
        return m_tool.integer(option, setting.least, setting.most, setting.usual);
    }

    /// After a failure the analysis goes on, since its answer can still be printed.
    void keep(const Discovery& found)
    {
        if (m_isKept)
            m_isKept = m_tool.keep(found);
    }

    bool hasGoneWell() const
    {
        if (!m_analyst->failure().isEmpty())
            printNotice(m_analyst->name() + ": " + m_analyst->failure());
        return m_isKept && m_analyst->failure().isEmpty();
    }

    const DatabaseTool& m_tool;
    std::chrono::milliseconds m_time;
    int m_lineCount;
    std::unique_ptr<Analyst> m_analyst;
    bool m_isKept = true;
};

std::vector<Point> playablePointsIn(const Tool& tool, const QString& option, const Position& position)
{
    const TypedMoves typed = readMoves(tool.value(option));
    std::vector<Point> points;
    for (const Move move : typed.moves) {
        if (!move.isPass() && !position.check(move))
            points.push_back(move.point());
    }
    if (!typed.unread.isEmpty() || points.size() != typed.moves.size())
        Tool::fail(Tool::tr("--%1 takes points that may be played, such as h9,i9.").arg(option));
    return points;
}

bool runOnTree(const DatabaseTool& tool, AnalysisRun& run)
{
    if (!tool.positionalArguments().isEmpty() || tool.isSet("balance"))
        Tool::fail(Tool::tr("--tree takes neither a position nor --balance."));
    if (tool.isSet("only") || tool.isSet("not"))
        Tool::fail(Tool::tr("--tree goes with neither --only nor --not."));
    const ReadResult read = tool.read(tool.value("tree"));
    bool isWell = true;
    runStoppably([&](const std::stop_token& stop) {
        for (const GameRecord& record : read.games) {
            if (isWell && !stop.stop_requested())
                isWell = run.analyseTree(record, stop);
        }
    });
    return isWell && read.error.isEmpty();
}

bool runOnPosition(const DatabaseTool& tool, AnalysisRun& run)
{
    const int balancingMoves = tool.integer("balance", 1, 2, 0);
    const std::optional<Position> position = tool.position();
    if (!position)
        return false;
    if (position->outcome().isOver()) {
        printNotice(Wording::resultWithEnding(position->outcome()));
        return true;
    }
    const std::vector<Point> only = playablePointsIn(tool, "only", *position);
    const std::vector<Point> unwanted = playablePointsIn(tool, "not", *position);
    bool isWell = false;
    runStoppably([&](const std::stop_token& stop) {
        isWell = balancingMoves > 0
                     ? run.showBalance(*position, balancingMoves, only, unwanted, stop)
                     : run.showBestMoves(*position, excludedPoints(*position, only, unwanted), stop);
    });
    return isWell;
}

} // namespace

ExitStatus runAnalyse(const QStringList& arguments)
{
    DatabaseTool tool(
        Tool::tr("Finds the best distinct moves of a position, and keeps them in the database."));
    tool.addOptions({
        {"lines", Tool::tr("How many moves, up to 20 (default 3)."), "N"},
        {"time", Tool::tr("The time for each position (default 5)."), Tool::tr("SECONDS")},
        {"threads", Tool::tr("How many threads to search on."), "N"},
        {"table", Tool::tr("The engine's memory, in MiB (default 128)."), "N"},
        {"engine", Tool::tr("A Gomocup engine to use in place of Wuzi's."), Tool::tr("FILE")},
        {"only", Tool::tr("Search only these moves."), Tool::tr("POINTS")},
        {"not", Tool::tr("Leave these moves out."), Tool::tr("POINTS")},
        {"balance", Tool::tr("Find the 1 or 2 moves that leave the game most level."), "N"},
        {"tree", Tool::tr("Analyse every position of a record, leaves first. Run it again to go on."),
         Tool::tr("FILE")},
    });
    tool.parseWithPosition(arguments);

    const Interruption interruption;
    AnalysisRun run(tool);
    const bool isWell = tool.isSet("tree") ? runOnTree(tool, run) : runOnPosition(tool, run);
    return isWell ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi
