#pragma once

#include "core/database/database.h"
#include "core/database/index_page.h"
#include "core/record/game_record.h"

namespace wuzi {

/// Which games count. Whatever is left empty lets all pass.
struct GameQuery {
    /// The whole name, in any case.
    QString player{};
    /// The colour that `player` had.
    Stone colour = Stone::None;
    /// With either, games without a date are left out.
    std::optional<int> firstYear{};
    std::optional<int> lastYear{};
    QString openingRule{};
    std::optional<qint64> collection{};

    bool operator==(const GameQuery&) const = default;
};

struct Tally {
    /// Those without a result included.
    qint64 games = 0;
    qint64 blackWins = 0;
    qint64 draws = 0;
    qint64 whiteWins = 0;

    qint64 withResult() const { return blackWins + draws + whiteWins; }
    void count(GameResult result);
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

struct ListedGame {
    qint64 id = 0;
    GameResult result = GameResult::None;
    /// 0 if it has no date.
    int year = 0;
    QString black{};
    QString white{};
    QString event{};

    bool operator==(const ListedGame&) const = default;
};

/// The games that came to one position.
struct GamesAtPosition {
    struct NextMove {
        /// It stands for its mirror images too.
        Move move;
        Tally tally{};
    };

    /// Those that ended there included.
    Tally all{};
    /// Those in which the query's player had Black, and White.
    Tally playerAsBlack{};
    Tally playerAsWhite{};
    std::vector<NextMove> moves{};
    /// The latest first.
    QList<ListedGame> latest{};
};

GamesAtPosition findGames(Database& database, const Position& position, const GameQuery& query = {},
                          int mostListed = 0);

struct GameOnBoard {
    GameRecord record;
    NodeId node;
};

/// A listed game, turned to match `position`, and where it has that position. Empty if it has been removed.
std::optional<GameOnBoard> loadGame(Database& database, qint64 id, const Position& position);

} // namespace wuzi
