#include "core/repertoire/own_departures.h"

#include "core/database/game_list.h"
#include "core/library/played_games.h"
#include "core/record/move_text.h"

namespace wuzi {

QString OwnDeparture::title() const
{
    if (!id.isNull())
        return GameInfo::of(game).title();
    const QString players = game.playerName(Stone::Black) + " – " + game.playerName(Stone::White);
    return printable((players + u' ' + detailOf(game, "DT")).trimmed());
}

std::vector<OwnDeparture> findDepartures(Database& database, const Repertoire& repertoire,
                                         const QString& folder, const QString& name, const Progress& progress)
{
    std::vector<OwnDeparture> found;
    for (const PlayedGames played = PlayedGames().refreshed(folder, progress);
         const PlayedGames::Game& each : played.games) {
        if (!progress(0))
            continue;
        const GameRecord game = readRecordFile(QDir(folder).filePath(each.id.name + ".sgf")).games.value(0);
        for (const Stone colour : {Stone::Black, Stone::White}) {
            if (const std::optional<Departure> departure = departureOf(repertoire, game, colour))
                found.push_back({colour, *departure, game, each.id});
        }
    }
    for (const Stone colour : {Stone::Black, Stone::White}) {
        for (const qint64 id : name.isEmpty()
                                   ? std::vector<qint64>()
                                   : listGames(database, {.query = {.player = name, .colour = colour}})) {
            const std::optional<GameOnBoard> loaded = progress(0) ? loadGame(database, id, {}) : std::nullopt;
            if (!loaded || GameInfo::of(loaded->record).start.isValid())
                continue;
            const GameRecord& game = loaded->record;
            if (const std::optional<Departure> departure = departureOf(repertoire, game, colour))
                found.push_back({colour, *departure, game});
        }
    }
    return found;
}

} // namespace wuzi
