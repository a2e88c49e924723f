#include "core/database/explorer.h"

#include "core/database/collections.h"
#include "core/database/finding_store.h"
#include "core/database/sources.h"
#include "core/record/game_record.h"

namespace wuzi {
namespace {

GamesElsewhere gamesUnderOtherRules(Database& database, const Position& position, const GameQuery& query)
{
    GamesElsewhere most;
    GameRecord stones = GameRecord::fromPosition(position);
    for (const Rule rule : allRules) {
        stones.variant.rule = rule;
        if (rule == position.variant().rule || !stones.variant.isPlayable())
            continue;
        const qint64 games = findGames(database, stones.positionAt(NodeId::Root), query).all.games;
        if (games > most.games)
            most = {rule, games};
    }
    return most;
}

} // namespace

bool hasImports(Database& database)
{
    return std::ranges::any_of(readSources(database), &Source::isImported) ||
           !std::ranges::all_of(listCollections(database), &Collection::isOwn);
}

Exploration explore(Database& database, const Position& position, const GameQuery& query)
{
    Exploration known{MoveTable(FindingStore(database).survey(position)),
                      findGames(database, position, query)};
    if (known.games.all.games == 0)
        known.elsewhere = gamesUnderOtherRules(database, position, query);
    for (const auto& [move, tally] : known.games.moves)
        known.table.add(move, tally);
    return known;
}

} // namespace wuzi
