#include "app/cli/commands.h"
#include "app/cli/game_options.h"
#include "core/database/import.h"
#include "core/preparation/finding_wording.h"
#include "core/record/move_text.h"
#include "core/rules/mirrors.h"
#include "core/text/wording.h"
#include "core/workspace/workspace.h"

#include <QJsonArray>

namespace wuzi {
namespace {

Answer describeRow(const MoveRow& row, const Position& position)
{
    std::vector<Move> mirrors = Mirrors(position.board()).imagesOf(row.move);
    std::erase(mirrors, row.move);
    QJsonObject json = jsonOfFinding(row.finding);
    json["move"] = toQString(row.move);
    json["mirrors"] = jsonOfLine(mirrors);
    json["games"] = row.games.games;
    json["black"] = row.games.blackWins;
    json["draws"] = row.games.draws;
    json["white"] = row.games.whiteWins;
    return {json, FindingWording::row(row, position.toMove())};
}

} // namespace

ExitStatus runExplore(const QStringList& arguments)
{
    DatabaseTool tool(
        Tool::tr("Shows what the database knows of each next move: findings, games and their results."));
    addGameOptions(tool);
    tool.addPositionalArgument(Tool::tr("POSITION"),
                               Tool::tr("Moves such as h8i9j9. Without it, the empty board."),
                               u'[' + Tool::tr("POSITION") + u']');
    tool.parseOrExit(arguments, 0, arguments.size());
    const std::optional<Position> position = tool.position();
    if (!position)
        return ExitStatus::BadInput;

    const QDir ownGames(Workspace::defaultDataFolder().filePath("games"));
    if (!tool.isSet("database") && ownGames.exists()) {
        tool.use(Database::Access::Write, [&](Database& database) {
            followOwnGames(database, ownGames.path(), [](int /*percent*/) { return true; });
        });
    }
    const std::optional<GameQuery> query = gameQueryOf(tool);
    Exploration known;
    QString unknownName;
    const auto look = [&](Database& database) {
        known = explore(database, *position, *query);
        if (known.games.all.games == 0)
            unknownName = unknownNameIn(database, *query);
    };
    if (!query || !tool.use(Database::Access::Read, look))
        return ExitStatus::BadInput;

    const std::vector<MoveRow> rows = known.table.rows();
    for (const MoveRow& row : rows)
        tool.print(describeRow(row, *position));
    if (!unknownName.isEmpty())
        printNotice(unknownName);
    else if (rows.empty())
        printNotice(Tool::tr("Nothing is known of this position under %1.")
                        .arg(Wording::variant(position->variant())));
    if (known.elsewhere.games > 0)
        printNotice(Tool::tr("Games with --rule %1: %L2.")
                        .arg(QString::fromStdString(std::string(ruleName(known.elsewhere.rule))))
                        .arg(known.elsewhere.games));
    return ExitStatus::Success;
}

} // namespace wuzi
