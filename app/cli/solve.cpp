#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "app/cli/proving.h"
#include "core/preparation/analyst.h"
#include "core/study/forced_wins.h"
#include "core/study/study_wording.h"
#include "core/text/wording.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace wuzi {
namespace {

constexpr std::chrono::seconds defaultSolveTime{10};
constexpr int mostWithin = 99;

Answer describeSolution(const Position& position, WinBy means, const Solution& solution)
{
    const auto winText = [&](Stone winner) {
        return (solution.isShortest ? Tool::tr("%1 wins in %2: %3 (the shortest)")
                                    : Tool::tr("%1 wins within %2: %3"))
            .arg(Wording::colour(winner))
            .arg(winnersMoves(solution.plies))
            .arg(StudyWording::line(solution.line));
    };

    QString result = "unknown";
    QString text = Tool::tr("No forced win was found for either side.");
    if (solution.kind == Solution::Kind::Win) {
        result = "win";
        text = winText(position.toMove());
    } else if (solution.kind == Solution::Kind::Loss) {
        result = "loss";
        text = winText(opponent(position.toMove()));
    } else if (solution.kind == Solution::Kind::None) {
        result = "none";
        text = Tool::tr("%1 has no win by fours.").arg(Wording::colour(position.toMove()));
    } else if (means == WinBy::Fours) {
        text = Tool::tr("No win by fours was found in the time allowed.");
    }
    if (position.outcome().isOver())
        text = Wording::resultWithEnding(position.outcome());
    QJsonObject json{{"result", result},
                     {"line", jsonOfLine(solution.line)},
                     {"nodes", static_cast<qint64>(solution.nodes)}};
    if (result == u"win" || result == u"loss") {
        json["moves"] = winnersMoves(solution.plies);
        json["shortest"] = solution.isShortest;
    }
    return {json, text};
}

Answer answerWithin(const Position& position, int stones, std::chrono::milliseconds time, Solution& solution)
{
    QElapsedTimer timer;
    timer.start();
    solution = solveWithin(position, stones, {.time = time});
    FirstMoves first{.areAll = solution.kind == Solution::Kind::None};
    if (!solution.line.empty()) {
        first =
            movesWinningWithin(position, stones, {.time = time - std::chrono::milliseconds(timer.elapsed())});
        solution.nodes += first.nodes;
        if (first.points.empty())
            first.points = {solution.line.front().point()};
    }
    Answer answer = describeSolution(position, WinBy::AnyMeans, solution);
    const std::vector<Move> moves(first.points.begin(), first.points.end());
    answer.json["solutions"] = first.areAll ? jsonOfLine(moves) : QJsonValue();
    if (position.outcome().isOver())
        return answer;
    if (solution.kind == Solution::Kind::None)
        answer.text =
            Tool::tr("%1 has no win in %2 or fewer.").arg(Wording::colour(position.toMove())).arg(stones);
    else if (solution.kind == Solution::Kind::Unknown)
        answer.text = Tool::tr("The time ran out before every move was tried.");
    else
        answer.text +=
            u'\n' +
            (first.areAll
                 ? Tool::tr("Every first move that wins within %1: %2")
                 : Tool::tr("The time ran out before every move was tried. So far, these win within %1: %2"))
                .arg(stones)
                .arg(StudyWording::line(moves));
    return answer;
}

/// False if the database failed, which is then said.
bool keepSolution(const DatabaseTool& tool, const Position& position, const Solution& solution)
{
    if (solution.line.empty())
        return true;
    const bool isWin = solution.kind == Solution::Kind::Win;
    const Score score = isWin ? Score::winIn(solution.plies) : Score::lossIn(solution.plies);
    return tool.keep(discoveryOf(position, {score, solution.line}));
}

} // namespace

ExitStatus runSolve(const QStringList& arguments)
{
    DatabaseTool tool(Tool::tr("Looks for a proven win or loss for the side to move."));
    tool.addOptions({
        {"vcf", Tool::tr("Look only for a win by continuous fours.")},
        {"time", Tool::tr("The most time for each position (default 10)."), Tool::tr("SECONDS")},
        {"keep", Tool::tr("Keep what is proven in the database. --database implies this.")},
        {"within", Tool::tr("Look only for a win with at most N stones, and list every first move."), "N"},
        {"proof", Tool::tr("Write the whole proof to this .sgf or .wzproof file. Run it again to go on."),
         Tool::tr("FILE")},
        {"threads", Tool::tr("How many threads a proof uses (default: one for each core)."), "N"},
    });
    tool.addForceOption();
    tool.parseWithPositions(arguments);
    if (tool.isSet("within") && (tool.isSet("vcf") || tool.isSet("proof")))
        Tool::fail(Tool::tr("--within goes with neither --vcf nor --proof."));
    const int stones = tool.integer("within", 1, mostWithin, 0);
    const WinBy means = tool.isSet("vcf") ? WinBy::Fours : WinBy::AnyMeans;
    const std::chrono::milliseconds time = tool.seconds("time", defaultSolveTime);
    bool isKept = true;
    const auto keep = [&](const Position& position, const Solution& solution) {
        if (tool.isSet("keep") || tool.isSet("database"))
            isKept = isKept && keepSolution(tool, position, solution);
    };
    const auto find = [&](const Position& position) {
        return solveShortest(position, means, {.time = time});
    };
    if (tool.isSet("proof")) {
        const ExitStatus status =
            writeProof(tool, find, [&](const Position& position, const Solution& solution) {
                keep(position, solution);
                return describeSolution(position, means, solution);
            });
        return isKept ? status : ExitStatus::BadInput;
    }
    const ExitStatus status = tool.answerPositions([&](const Position& position) {
        Solution solution = stones > 0 ? Solution() : find(position);
        Answer answer = stones > 0 ? answerWithin(position, stones, time, solution)
                                   : describeSolution(position, means, solution);
        keep(position, solution);
        return answer;
    });
    return isKept ? status : ExitStatus::BadInput;
}

} // namespace wuzi
