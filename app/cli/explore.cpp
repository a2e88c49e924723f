#include "app/cli/commands.h"
#include "app/cli/database_tool.h"
#include "core/database/collections.h"
#include "core/database/import.h"
#include "core/preparation/finding_wording.h"
#include "core/record/move_text.h"
#include "core/rules/mirrors.h"
#include "core/text/wording.h"
#include "core/workspace/workspace.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace wuzi {
namespace {

GameQuery queryOf(const Tool& tool)
{
    GameQuery query{.player = tool.value("player"), .openingRule = tool.value("opening")};
    if (tool.isSet("colour")) {
        const QString colour = tool.value("colour").toLower();
        if ((colour != u"black" && colour != u"white") || query.player.isEmpty())
            Tool::fail(Tool::tr("--colour takes black or white, and needs --player."));
        query.colour = colour == u"black" ? Stone::Black : Stone::White;
    }
    if (tool.isSet("years")) {
        static const QRegularExpression range(R"(^(?=.*\d)(\d{4})?(-(\d{4})?)?$)");
        const auto match = range.match(tool.value("years"));
        if (!match.hasMatch())
            Tool::fail(Tool::tr("--years takes a year or a range, such as 2024, 2015-2020 or 2015-."));
        const auto year = [&](int group) {
            return match.hasCaptured(group) ? std::optional(match.captured(group).toInt()) : std::nullopt;
        };
        query.firstYear = year(1);
        query.lastYear = year(match.hasCaptured(2) ? 3 : 1);
    }
    return query;
}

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
    tool.addOptions({
        {"player", Tool::tr("Only this player's games. Give the whole name."), Tool::tr("NAME")},
        {"colour", Tool::tr("With --player: only those played as black, or as white."), Tool::tr("COLOUR")},
        {"years", Tool::tr("Only the games of these years, such as 2015-2020."), Tool::tr("YEARS")},
        {"opening", Tool::tr("Only the games under this opening rule, as the records name it."),
         Tool::tr("NAME")},
        {"collection", Tool::tr("Only the games of this collection."), Tool::tr("NAME")},
    });
    tool.addPositionalArgument(Tool::tr("POSITION"),
                               Tool::tr("Moves such as h8i9j9. Without it, the empty board."),
                               u'[' + Tool::tr("POSITION") + u']');
    tool.parseOrExit(arguments, 0, arguments.size());
    GameQuery query = queryOf(tool);
    const std::optional<Position> position = tool.position();
    if (!position)
        return ExitStatus::BadInput;

    const QDir ownGames(Workspace::defaultDataFolder().filePath("games"));
    if (!tool.isSet("database") && ownGames.exists()) {
        tool.use(Database::Access::Write, [&](Database& database) {
            followOwnGames(database, ownGames.path(), [](int /*percent*/) { return true; });
        });
    }
    Exploration known;
    bool isPlayerKnown = true;
    const bool isFinished = tool.use(Database::Access::Read, [&](Database& database) {
        if (tool.isSet("collection"))
            query.collection = collectionNamed(database, tool.value("collection")).id;
        known = explore(database, *position, query);
        if (!query.player.isEmpty() && known.games.all.games == 0)
            isPlayerKnown = std::ranges::count(listNames(database, NameKind::Player),
                                               foldedName(query.player), foldedName) > 0;
    });
    if (!isFinished)
        return ExitStatus::BadInput;
    if (query.collection == 0) {
        printNotice(Tool::tr("No one collection is called “%1”.").arg(tool.value("collection")));
        return ExitStatus::BadInput;
    }
    const std::vector<MoveRow> rows = known.table.rows();
    for (const MoveRow& row : rows)
        tool.print(describeRow(row, *position));
    if (!isPlayerKnown)
        printNotice(Tool::tr("No player is called “%1”. Give the whole name.").arg(query.player));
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
