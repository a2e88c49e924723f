#pragma once

#include "core/library/game_library.h"
#include "core/repertoire/repertoire_check.h"

namespace wuzi {

/// Where a game has left the repertoire, if I had `colour` in it.
struct OwnDeparture {
    /// Of the game, in the present language.
    QString title() const;

    Stone colour;
    Departure departure;
    GameRecord game;
    /// Null for an imported game.
    GameId id{};
};

/// Of the games in the library's `folder`, with either colour, and of the imported ones with a player of that
/// `name`. The newest of each come first.
std::vector<OwnDeparture> findDepartures(Database& database, const Repertoire& repertoire,
                                         const QString& folder, const QString& name,
                                         const Progress& progress);

} // namespace wuzi
