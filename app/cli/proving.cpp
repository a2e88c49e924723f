#include "app/cli/proving.h"

#include "app/cli/database_tool.h"
#include "app/cli/interruption.h"
#include "core/engine/search.h"
#include "core/proof/proof_file.h"
#include "core/proof/proof_record.h"
#include "core/prover/prover.h"
#include "core/record/formats/sgf.h"
#include "core/support/replacement.h"
#include "core/support/safe_files.h"
#include "core/text/typed_position.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace wuzi {
namespace {

/// A log gets a line now and then, where a terminal has its bar.
constexpr std::chrono::seconds logInterval{60};

Prover::Outcome runProver(const Prover& prover)
{
    Prover::Outcome outcome;
    QElapsedTimer sinceLogged;
    sinceLogged.start();
    runStoppably([&](const std::stop_token& stop) {
        outcome = prover.run(stop, [&](const ProofProgress& progress) {
            if (std::chrono::milliseconds(sinceLogged.elapsed()) >= logInterval) {
                Tool::clearProgress();
                printNotice(Prover::sentence(progress));
                sinceLogged.restart();
            }
            Tool::showProgress(progress.replies - std::ssize(progress.open), progress.replies);
        });
    });
    Tool::clearProgress();
    return outcome;
}

Solution solutionOf(const Proof& proof)
{
    const ProofWalk walk(proof);
    return {walk.isWinnersTurn() ? Solution::Kind::Win : Solution::Kind::Loss, walk.mainLine(), 0,
            proof.plies()};
}

/// The answer for a proof that is not finished.
Answer withOpenReplies(Answer answer, const Prover::Outcome& outcome)
{
    if (Interruption::isAsked() || !outcome.error.isEmpty())
        answer.text = Tool::tr("There is no verdict yet.");
    const std::vector<Move> open(outcome.progress.open.begin(), outcome.progress.open.end());
    answer.json["replies"] = outcome.progress.replies;
    answer.json["open"] = jsonOfLine(open);
    return answer;
}

/// Turns the finished proof in `graphPath` into the SGF file that was asked for.
bool writeAsTree(const Tool& tool, const Proof& proof, const QString& graphPath)
{
    std::optional<GameRecord> tree;
    runStoppably([&](const std::stop_token& stop) { tree = proofAsRecord(ProofWalk(proof), stop); });
    const QString path = tool.value("proof");
    if (!tree && !Interruption::isAsked())
        printNotice(Tool::tr("As a tree, the proof has more than %L1 moves. The finished proof is in %2.")
                        .arg(mostProofMoves)
                        .arg(graphPath));
    // A proof can take hours, and the file may have been made meanwhile.
    if (!tree || !tool.mayWrite(path))
        return false;
    GameRecord record = proof.claim.line;
    const NodeId start = record.tree.endOfLine(NodeId::Root);
    addProof(record, start, *tree);
    record.tree.setValues(start, proofProperty, tree->tree.values(NodeId::Root, proofProperty));
    if (const QString error = replaceFile(path, writeSgf(record)); !error.isEmpty()) {
        printNotice(Tool::tr("%1 was not written: %2").arg(path, error));
        return false;
    }
    QFile::remove(graphPath);
    printNotice(Tool::tr("The finished proof is in %1.").arg(path));
    return true;
}

/// Says what came of the work that was to go to `graphPath`, and makes a tree of it if that is what `path`
/// names.
ExitStatus conclude(const Tool& tool, const Prover::Outcome& outcome, const QString& graphPath,
                    const QString& path)
{
    if (!outcome.error.isEmpty()) {
        printNotice(graphPath + ": " + outcome.error);
        return ExitStatus::BadInput;
    }
    if (outcome.path != graphPath) {
        printNotice(workGoesBeside(graphPath, outcome.path));
        return ExitStatus::BadInput;
    }
    if (!outcome.proof) {
        printNotice(Prover::sentence(outcome.progress));
        printNotice((Interruption::isAsked() ? Tool::tr("The work is kept in %1. Run this again to go on.")
                                             : Tool::tr("No proof was found. The work is kept in %1."))
                        .arg(graphPath));
        return ExitStatus::BadInput;
    }
    if (path != graphPath)
        return writeAsTree(tool, *outcome.proof, graphPath) ? ExitStatus::Success : ExitStatus::BadInput;
    printNotice(Tool::tr("The finished proof is in %1. Positions: %L2.")
                    .arg(path)
                    .arg(std::max(outcome.proof->graph.size(), 1U)));
    return ExitStatus::Success;
}

} // namespace

ExitStatus writeProof(const Tool& tool, const std::function<Solution(const Position&)>& solve,
                      const std::function<Answer(const Position&, const Solution&)>& describe)
{
    const QString path = tool.value("proof");
    const bool isTree = !ProofFile::hasExtension(path);
    if (tool.positionalArguments().isEmpty())
        Tool::fail(Tool::tr("--proof needs one position, on the command line."));
    if (isTree && !path.endsWith(u".sgf", Qt::CaseInsensitive))
        Tool::fail(Tool::tr("The name of a proof must end in .sgf or .wzproof."));
    const TypedPosition typed = TypedPosition::read(tool.positionalArguments().join(u' '), tool.variant());
    if (!typed.error.isEmpty())
        return tool.answerPositions({});
    const Position& position = typed.position;
    Prover prover{.claim = {GameRecord::fromMoves(position.variant(), typed.moves)},
                  .path = isTree ? path + ".wzproof" : path,
                  .threads = tool.integer("threads", 1, Search::maxThreads, 0)};
    Stone& winner = prover.claim.winner;
    winner = Prover::winnerInFile(prover.path, position);
    if ((isTree && !tool.mayWrite(path)) || (winner == Stone::None && !tool.mayWrite(prover.path)))
        return ExitStatus::BadInput;

    const Solution verdict = solve(position);
    if (!verdict.line.empty()) {
        tool.print(describe(position, verdict));
        const Stone proven =
            verdict.kind == Solution::Kind::Win ? position.toMove() : opponent(position.toMove());
        if (winner == opponent(proven) && !tool.mayWrite(prover.path))
            return ExitStatus::BadInput;
        winner = proven;
        if (verdict.kind == Solution::Kind::Win && !verdict.line.front().isPass())
            prover.firstMove = verdict.line.front().point();
    } else if (winner == Stone::None && !isTree && !tool.isSet("vcf")) {
        winner = Prover::likelyWinner(position);
    }
    if (winner == Stone::None) {
        tool.print(describe(position, verdict));
        printNotice(Tool::tr("There is nothing to prove, so no proof is written."));
        if (isTree && verdict.kind == Solution::Kind::Unknown)
            printNotice(Tool::tr("To prove what a first look does not settle, name a .wzproof file."));
        return ExitStatus::Success;
    }

    const Interruption interruption;
    const Prover::Outcome outcome = runProver(prover);
    if (verdict.line.empty())
        tool.print(outcome.proof ? describe(position, solutionOf(*outcome.proof))
                                 : withOpenReplies(describe(position, verdict), outcome));
    return conclude(tool, outcome, prover.path, path);
}

} // namespace wuzi
