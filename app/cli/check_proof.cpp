#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "core/checker/proof_check.h"
#include "core/proof/proof_file.h"

#include <QJsonArray>

namespace wuzi {
namespace {

bool showCheckProgress(int percent)
{
    Tool::showProgress(percent, 100);
    return true;
}

/// Empty if the file cannot be read, which is then said.
std::optional<ProofCheck> checkFile(const RecordTool& tool, const QString& path)
{
    if (ProofFile::hasExtension(path)) {
        const ProofFile::Reading reading = ProofFile::read(path);
        if (reading.isFinished && reading.error.isEmpty())
            return ProofCheck::of(reading.proof, showCheckProgress);
        printNotice(path + ": " + reading.whyUnusable());
        return std::nullopt;
    }
    const ReadResult read = tool.read(path);
    if (!read.error.isEmpty())
        return std::nullopt;
    if (read.games.size() == 1)
        return ProofCheck::of(read.games.first(), showCheckProgress);
    printNotice(path + ": " +
                Tool::tr("A proof is one record, and this file has %L1.").arg(read.games.size()));
    return std::nullopt;
}

} // namespace

ExitStatus runCheckProof(const QStringList& arguments)
{
    RecordTool tool(Tool::tr("Checks a proof that solve --proof has written, without the engine."));
    tool.addPositionalArgument(Tool::tr("FILE"), Tool::tr("A .wzproof or .sgf file."));
    tool.parseOrExit(arguments, 1, 1);
    const std::optional<ProofCheck> check = checkFile(tool, tool.positionalArguments().constFirst());
    Tool::clearProgress();
    if (!check) {
        if (tool.isSet("json"))
            tool.print({{{"valid", false}, {"positions", 0}}, {}});
        return ExitStatus::BadInput;
    }
    QJsonObject json{{"valid", check->isValid()},
                     {"positions", check->positions},
                     {"winner", resultKey({Ending::Five, check->claim.winner})},
                     {"start", jsonOfLine(check->claim.line.mainLine())}};
    if (!check->isValid())
        json["line"] = jsonOfLine(check->line);
    tool.print({json, check->sentence()});
    return check->isValid() ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi
