#include "core/database/game_search.h"

#include "core/database/game_scan.h"
#include "core/database/position_id.h"
#include "core/rules/mirrors.h"

#include <algorithm>

namespace wuzi {
namespace {

using TalliesByCode = std::array<Tally, gameEndCode + 1>;

std::vector<GamesAtPosition::NextMove> foldMirrors(const TalliesByCode& stored, const Position& position)
{
    const PositionId id(position);
    const Mirrors mirrors(position.board());
    std::vector<GamesAtPosition::NextMove> moves;
    for (int code = 0; code <= passCode; ++code) {
        if (stored[code].games == 0)
            continue;
        const Move move = mirrors.representative(id.fromStored(moveCoded(code)));
        const auto known = std::ranges::find(moves, move, &GamesAtPosition::NextMove::move);
        if (known == moves.end())
            moves.push_back({move, stored[code]});
        else
            known->tally += stored[code];
    }
    return moves;
}

} // namespace

void Tally::count(GameResult result, qint64 times)
{
    games += times;
    blackWins += result == GameResult::BlackWon ? times : 0;
    draws += result == GameResult::Drawn ? times : 0;
    whiteWins += result == GameResult::WhiteWon ? times : 0;
}

Tally& Tally::operator+=(const Tally& other)
{
    games += other.games;
    blackWins += other.blackWins;
    draws += other.draws;
    whiteWins += other.whiteWins;
    return *this;
}

GamesAtPosition findGames(Database& database, const Position& position, const GameQuery& query)
{
    GamesAtPosition found;
    // One addition for each game, since the first positions have millions.
    std::array<std::array<qint64, storedResults.size()>, gameEndCode + 1> counts{};
    for (GameScan scan(database, query, position); scan.next();) {
        for (const Visit& visit : scan.visits())
            ++counts[visit.next][static_cast<std::size_t>(visit.result)];
        if (query.player.isEmpty())
            continue;
        for (const Visit& visit : scan.visits())
            (scan.colourOfPlayer(visit.game) == Stone::Black ? found.playerAsBlack : found.playerAsWhite)
                .count(visit.result);
    }
    TalliesByCode byMove{};
    for (int code = 0; code <= gameEndCode; ++code) {
        for (const GameResult result : storedResults)
            byMove[code].count(result, counts[code][static_cast<std::size_t>(result)]);
        found.all += byMove[code];
    }
    found.moves = foldMirrors(byMove, position);
    return found;
}

} // namespace wuzi
