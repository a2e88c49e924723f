#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "core/engine/solver.h"
#include "core/preparation/analyst.h"
#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"
#include "core/study/forced_wins.h"
#include "core/study/proof_record.h"
#include "core/support/safe_files.h"
#include "core/text/typed_position.h"
#include "core/text/wording.h"

#include <QJsonArray>

namespace wuzi {
namespace {

constexpr std::chrono::seconds defaultSolveTime{10};

Answer describeSolution(const Position& position, WinBy means, const Solution& solution)
{
    QStringList line;
    for (const Move move : solution.line)
        line << toQString(move);
    const auto winText = [&](Stone winner) {
        return Tool::tr("%1 wins in %2: %3")
            .arg(Wording::colour(winner))
            .arg(winnersMoves(solution.plies))
            .arg(line.join(u' '));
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
                     {"line", QJsonArray::fromStringList(line)},
                     {"nodes", static_cast<qint64>(solution.nodes)}};
    if (result == u"win" || result == u"loss")
        json["moves"] = winnersMoves(solution.plies);
    return {json, text};
}

/// Writes the proof of `solution`, which then takes on its line and its bound. False after a failure, which
/// is then said.
bool writeProof(const Tool& tool, Solution& solution)
{
    const TypedPosition typed = TypedPosition::read(tool.positionalArguments().join(u' '), tool.variant());
    const QString path = tool.value("proof");
    // The number of positions is not known beforehand, so the bar starts again with each thousand.
    constexpr qsizetype stretch = 1000;
    const auto showProgress = [](qsizetype done) {
        Tool::showProgress(done, (done / stretch + 1) * stretch);
    };
    const auto proof = prove(typed.position, solution, {}, showProgress);
    Tool::clearProgress();
    if (!proof) {
        printNotice(Tool::tr("The proof has more than %L1 moves, or a part of it could not be found again.")
                        .arg(mostProofMoves));
        return false;
    }
    solution.line = proof->mainLine();
    solution.plies = proof->plies;
    GameRecord record = GameRecord::fromMoves(typed.position.variant(), typed.moves);
    addProof(record, record.tree.endOfLine(NodeId::Root), *proof);
    // A proof can take hours, and the file may have been made meanwhile.
    if (!tool.mayWrite(path))
        return false;
    const QString error = replaceFile(path, writeSgf(record));
    if (!error.isEmpty())
        printNotice(Tool::tr("%1 was not written: %2").arg(path, error));
    return error.isEmpty();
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
        {"proof", Tool::tr("Write the whole proof to this SGF file."), Tool::tr("FILE")},
    });
    tool.addForceOption();
    tool.parseWithPosition(arguments);
    if (tool.isSet("proof") && tool.positionalArguments().isEmpty())
        Tool::fail(Tool::tr("--proof needs one position, on the command line."));
    if (tool.isSet("proof") && !tool.value("proof").endsWith(u".sgf", Qt::CaseInsensitive))
        Tool::fail(Tool::tr("A proof is written as SGF, so its name must end in .sgf."));
    const WinBy means = tool.isSet("vcf") ? WinBy::Fours : WinBy::AnyMeans;
    const std::chrono::milliseconds time = tool.seconds("time", defaultSolveTime);
    if (tool.isSet("proof") && !tool.mayWrite(tool.value("proof")))
        return ExitStatus::BadInput;
    bool isProofWritten = true;
    bool isKept = true;
    const ExitStatus status = tool.answerPositions([&](const Position& position) {
        Solution solution = solve(position, means, {.time = time});
        if (tool.isSet("proof") && solution.line.empty())
            printNotice(Tool::tr("There is nothing to prove, so no proof is written."));
        else if (tool.isSet("proof"))
            isProofWritten = writeProof(tool, solution);
        if (tool.isSet("keep") || tool.isSet("database"))
            isKept = isKept && keepSolution(tool, position, solution);
        return describeSolution(position, means, solution);
    });
    return isProofWritten && isKept ? status : ExitStatus::BadInput;
}

} // namespace wuzi
