#pragma once

#include "core/database/database.h"
#include "core/database/game_query.h"
#include "core/record/game_record.h"

namespace wuzi {

struct Tally {
    /// Those without a result included.
    qint64 games = 0;
    qint64 blackWins = 0;
    qint64 draws = 0;
    qint64 whiteWins = 0;

    qint64 withResult() const { return blackWins + draws + whiteWins; }
    void count(GameResult result, qint64 times = 1);
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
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
};

GamesAtPosition findGames(Database& database, const Position& position, const GameQuery& query = {});

} // namespace wuzi
