#include "app/cli/game_options.h"

#include "core/database/collections.h"
#include "core/database/game_names.h"
#include "core/record/move_text.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

void readYears(const Tool& tool, GameQuery& query)
{
    static const QRegularExpression range(R"(^(?=.*\d)(\d{4})?(-(\d{4})?)?$)");
    const auto match = range.match(tool.value("years"));
    if (!match.hasMatch())
        Tool::fail(Tool::tr("--years takes a year or a range, such as 2024, 2015-2020 or 2015-."));
    query.from = GameDate::typed(match.captured(1));
    query.until = GameDate::typed(match.captured(match.hasCaptured(2) ? 3 : 1));
}

void readDate(const Tool& tool, const QString& option, GameDate& date)
{
    if (!tool.isSet(option))
        return;
    date = GameDate::typed(tool.value(option));
    if (!date.isKnown())
        Tool::fail(Tool::tr("--%1 takes a date, such as 2024, 2024-06 or 2024-06-15.").arg(option));
}

GameResult resultOption(const Tool& tool)
{
    const QHash<QString, GameResult> results{{"black", GameResult::BlackWon},
                                             {"white", GameResult::WhiteWon},
                                             {"draw", GameResult::Drawn},
                                             {"none", GameResult::None}};
    const QString word = tool.value("result").toLower();
    if (!results.contains(word))
        Tool::fail(Tool::tr("--result takes black, white, draw or none."));
    return results.value(word);
}

GameQuery queryOf(const Tool& tool)
{
    GameQuery query{.player = tool.value("player"),
                    .opponent = tool.value("opponent"),
                    .event = tool.value("event"),
                    .openingRule = tool.value("opening")};
    if (tool.isSet("colour")) {
        const QString colour = tool.value("colour").toLower();
        if ((colour != u"black" && colour != u"white") || query.player.isEmpty())
            Tool::fail(Tool::tr("--colour takes black or white, and needs --player."));
        query.colour = colour == u"black" ? Stone::Black : Stone::White;
    }
    if (tool.isSet("years"))
        readYears(tool, query);
    readDate(tool, "from", query.from);
    readDate(tool, "until", query.until);
    if (tool.isSet("result"))
        query.result = resultOption(tool);
    if (tool.isSet("rating")) {
        query.leastRating = tool.value("rating").toUShort();
        if (query.leastRating == 0)
            Tool::fail(Tool::tr("--rating takes a number, such as 2200."));
    }
    return query;
}

QStringList playersIn(const GameQuery& query)
{
    QStringList names{query.player, query.opponent};
    names.removeAll(QString());
    return names;
}

} // namespace

void addGameOptions(Tool& tool)
{
    tool.addOptions({
        {"player", Tool::tr("Only this player's games. Give the whole name."), Tool::tr("NAME")},
        {"opponent", Tool::tr("Only the games against this player."), Tool::tr("NAME")},
        {"colour", Tool::tr("With --player: only those played as black, or as white."), Tool::tr("COLOUR")},
        {"years", Tool::tr("Only the games of these years, such as 2015-2020."), Tool::tr("YEARS")},
        {"from", Tool::tr("Only the games from this date on, such as 2024-06."), Tool::tr("DATE")},
        {"until", Tool::tr("Only the games up to this date."), Tool::tr("DATE")},
        {"event", Tool::tr("Only the games of events with this in their name."), Tool::tr("NAME")},
        {"result", Tool::tr("Only the games with this result: black, white, draw or none."),
         Tool::tr("RESULT")},
        {"rating", Tool::tr("Only the games whose players' mean rating is at least this."), "N"},
        {"opening", Tool::tr("Only the games under this opening rule."), Tool::tr("NAME")},
        {"collection", Tool::tr("Only the games of this collection."), Tool::tr("NAME")},
    });
}

std::optional<GameQuery> gameQueryOf(const DatabaseTool& tool)
{
    GameQuery query = queryOf(tool);
    const auto resolveNames = [&](Database& database) {
        if (tool.isSet("collection"))
            query.collection = collectionNamed(database, tool.value("collection")).id;
        for (const QString& name : playersIn(query)) {
            if (const QStringList players = listNamesakes(database, name); !players.isEmpty())
                printNotice(
                    Tool::tr("“%1” fits several players, who all count. For only one, give one of these: %2")
                        .arg(name, printable(players.join("; "))));
        }
    };
    if ((tool.isSet("collection") || !playersIn(query).isEmpty()) &&
        !tool.use(Database::Access::Read, resolveNames))
        return std::nullopt;
    if (query.collection != 0)
        return query;
    printNotice(Tool::tr("No one collection is called “%1”.").arg(tool.value("collection")));
    return std::nullopt;
}

QString unknownNameIn(Database& database, const GameQuery& query)
{
    for (const QString& name : playersIn(query)) {
        if (listPlayersCalled(database, name).isEmpty())
            return Tool::tr("No player is called “%1”. Give the whole name.").arg(name);
    }
    return {};
}

} // namespace wuzi
