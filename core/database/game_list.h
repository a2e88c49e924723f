#pragma once

#include "core/database/database.h"
#include "core/database/game_facts.h"
#include "core/database/game_query.h"
#include "core/support/progress.h"
#include "core/support/replacement.h"

#include <span>

namespace wuzi {

enum class GameColumn : std::uint8_t { Black, White, Result, Date, Event, Rating, Length };

/// Games that lack the fact come last either way. Equal ones go by their dates, the latest first.
struct GameOrder {
    GameColumn column = GameColumn::Date;
    bool isDescending = true;

    bool operator==(const GameOrder&) const = default;
};

/// What a list of games is of.
struct GameListing {
    /// Without one, games are listed wherever they went.
    std::optional<Position> position{};
    GameQuery query{};
    GameOrder order{};

    bool operator==(const GameListing&) const = default;
};

/// The ids of all its games, in order. An id is never given to another game.
std::vector<qint64> listGames(Database& database, const GameListing& listing);
/// One for each id; blank for a game that has been removed. The players of a game that was played in Wuzi are
/// called what GameInfo calls them.
QList<GameFacts> describeGames(Database& database, std::span<const qint64> ids);

struct GameOnBoard {
    GameRecord record;
    NodeId node;
};

/// A listed game, turned to match any `position`, and where it has that position. Empty if it has been
/// removed.
std::optional<GameOnBoard> loadGame(Database& database, qint64 id, const std::optional<Position>& position);

struct SavedGames {
    qint64 count = 0;
    /// Why the file is as it was.
    QString error{};
};

/// Writes the games as one SGF file, as they were imported, whole or not at all.
SavedGames saveGames(Database& database, std::span<const qint64> ids, const QString& path,
                     const Replacement& replacement, const Progress& progress);

} // namespace wuzi
