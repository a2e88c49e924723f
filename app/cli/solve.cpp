#include "app/cli/commands.h"
#include "app/cli/tool.h"
#include "core/engine/solver.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"

#include <QJsonArray>

namespace wuzi {
namespace {

constexpr std::chrono::seconds defaultSolveTime{10};

Answer solvePosition(const Position& position, WinBy means, std::chrono::milliseconds time)
{
    const Solution solution = solve(position, means, {.time = time});
    QStringList line;
    for (const Move move : solution.line)
        line << toQString(move);
    const auto winText = [&](Stone winner) {
        return Tool::tr("%1 wins in %2: %3")
            .arg(Wording::colour(winner))
            .arg((line.size() + 1) / 2)
            .arg(line.join(u' '));
    };

    QString result = "unknown";
    QString text = Tool::tr("No forced win was found for either side.");
    if (solution.verdict == Solution::Verdict::Win) {
        result = "win";
        text = winText(position.toMove());
    } else if (solution.verdict == Solution::Verdict::Loss) {
        result = "loss";
        text = winText(opponent(position.toMove()));
    } else if (solution.verdict == Solution::Verdict::None) {
        result = "none";
        text = Tool::tr("%1 has no win by fours.").arg(Wording::colour(position.toMove()));
    } else if (means == WinBy::Fours) {
        text = Tool::tr("No win by fours was found in the time allowed.");
    }
    if (position.outcome().isOver())
        text = Wording::resultWithEnding(position.outcome());
    return {{{"result", result},
             {"line", QJsonArray::fromStringList(line)},
             {"nodes", static_cast<qint64>(solution.nodes)}},
            text};
}

} // namespace

ExitStatus runSolve(const QStringList& arguments)
{
    Tool tool(Tool::tr("Looks for a proven win or loss for the side to move."));
    tool.addOptions({
        {"vcf", Tool::tr("Look only for a win by continuous fours.")},
        {"time", Tool::tr("The most time for each position (default 10)."), Tool::tr("SECONDS")},
    });
    tool.parseWithPosition(arguments);
    const WinBy means = tool.isSet("vcf") ? WinBy::Fours : WinBy::AnyMeans;
    const std::chrono::milliseconds time = tool.seconds("time", defaultSolveTime);
    return tool.answerPositions(
        [&](const Position& position) { return solvePosition(position, means, time); });
}

} // namespace wuzi
