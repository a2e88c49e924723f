#include "app/cli/commands.h"
#include "app/cli/record_tool.h"
#include "core/game/game_summary.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"

namespace wuzi {
namespace {

Answer describeGame(const GameRecord& game)
{
    const QString black = game.playerName(Stone::Black);
    const QString white = game.playerName(Stone::White);
    const Outcome outcome = game.finalOutcome();
    const qsizetype nodes = game.tree.moveCount();
    const QString line = toQString(game.mainLine());

    QStringList facts{GameSummary::variantOf(game)};
    if (!black.isEmpty() || !white.isEmpty())
        facts << Tool::tr("Black: %1").arg(black) << Tool::tr("White: %1").arg(white);
    if (outcome.isOver())
        facts << Wording::result(outcome);
    const bool hasVariations = nodes > std::ssize(game.mainLine());
    facts << (hasVariations ? Tool::tr("Moves, with variations: %L1") : Tool::tr("Moves: %L1")).arg(nodes);
    Answer answer{{{"size", game.variant.size},
                   {"rule", QString::fromUtf8(ruleName(game.variant.rule))},
                   {"black", black},
                   {"white", white},
                   {"result", resultKey(outcome)},
                   {"nodes", nodes},
                   {"main_line", line}},
                  printable(facts.join(" · ")) + "\n  " + line};
    if (game.isRuleAssumed)
        answer.json["rule_assumed"] = true;
    return answer;
}

} // namespace

ExitStatus runInfo(const QStringList& arguments)
{
    RecordTool tool(Tool::tr("Lists the games in a record file."));
    tool.addPositionalArgument(Tool::tr("FILE"),
                               Tool::tr("A file ending in %1.").arg(Wording::readableExtensions()));
    tool.parseOrExit(arguments, 1, 1);
    const ReadResult result = tool.read(tool.positionalArguments().first());
    for (const GameRecord& game : result.games)
        tool.print(describeGame(game));
    return result.error.isEmpty() ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace wuzi
