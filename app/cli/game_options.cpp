#include "app/cli/game_options.h"

#include "core/database/collections.h"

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

} // namespace

void addGameOptions(Tool& tool)
{
    tool.addOptions({
        {"player", Tool::tr("Only this player's games. Give the whole name."), Tool::tr("NAME")},
        {"colour", Tool::tr("With --player: only those played as black, or as white."), Tool::tr("COLOUR")},
        {"years", Tool::tr("Only the games of these years, such as 2015-2020."), Tool::tr("YEARS")},
        {"opening", Tool::tr("Only the games under this opening rule, as the records name it."),
         Tool::tr("NAME")},
        {"collection", Tool::tr("Only the games of this collection."), Tool::tr("NAME")},
    });
}

std::optional<GameQuery> gameQueryOf(const DatabaseTool& tool)
{
    GameQuery query = queryOf(tool);
    if (!tool.isSet("collection"))
        return query;
    if (!tool.use(Database::Access::Read, [&](Database& database) {
            query.collection = collectionNamed(database, tool.value("collection")).id;
        }))
        return std::nullopt;
    if (query.collection != 0)
        return query;
    printNotice(Tool::tr("No one collection is called “%1”.").arg(tool.value("collection")));
    return std::nullopt;
}

QString unknownNameIn(Database& database, const GameQuery& query)
{
    const bool isKnown =
        query.player.isEmpty() ||
        std::ranges::count(listNames(database, NameKind::Player), foldedName(query.player), foldedName) > 0;
    return isKnown ? QString() : Tool::tr("No player is called “%1”. Give the whole name.").arg(query.player);
}

} // namespace wuzi
