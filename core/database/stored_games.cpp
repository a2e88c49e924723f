#include "core/database/stored_games.h"

#include "core/database/game_facts.h"
#include "core/database/sql.h"
#include "core/record/branches.h"
#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"

#include <algorithm>

namespace wuzi {
namespace {

std::vector<qint64> gamesOnlyIn(const std::vector<qint64>& games, const std::vector<qint64>& others)
{
    std::vector<qint64> only;
    std::ranges::set_difference(games, others, std::back_inserter(only));
    return only;
}

bool haveSamePlayers(const GameRecord& one, const GameRecord& other)
{
    return detailOf(one, "PB") == detailOf(other, "PB") && detailOf(one, "PW") == detailOf(other, "PW");
}

/// Whether `later` is `earlier` with another point for one move.
bool differInOneMove(const GameRecord& earlier, const GameRecord& later)
{
    const std::vector<Move> before = earlier.mainLine();
    const std::vector<Move> after = later.mainLine();
    const auto [old, changed] = std::ranges::mismatch(before, after);
    return before.size() == after.size() && old != before.end() &&
           std::equal(old + 1, before.end(), changed + 1);
}

} // namespace

GameRecord storedGame(const Database& database, qint64 id)
{
    Statement row(database, "SELECT sgf FROM games WHERE id = ?");
    return row.run({id}).next() ? readSgf(row.bytes(0)).games.value(0) : GameRecord();
}

std::size_t hashOfPlay(const GameRecord& game)
{
    return qHashMulti(0, toQString(game.mainLine()), game.variant.size);
}

bool keepsEveryPlay(const Database& database, const std::vector<qint64>& earlier,
                    const std::vector<qint64>& later)
{
    const auto playsOnlyIn = [&](const std::vector<qint64>& games, const std::vector<qint64>& others) {
        std::vector<std::size_t> plays;
        for (const qint64 id : gamesOnlyIn(games, others))
            plays.push_back(hashOfPlay(storedGame(database, id)));
        std::ranges::sort(plays);
        return plays;
    };
    return later.size() >= earlier.size() &&
           (std::ranges::includes(later, earlier) ||
            std::ranges::includes(playsOnlyIn(later, earlier), playsOnlyIn(earlier, later)));
}

bool looksCutShort(const Database& database, const std::vector<qint64>& earlier,
                   const std::vector<qint64>& later)
{
    if (later.size() >= earlier.size())
        return false;
    const std::vector<qint64> arrived = gamesOnlyIn(later, earlier);
    if (arrived.size() != 1)
        return later.empty();
    const GameRecord last = storedGame(database, arrived.front());
    const std::vector<Move> rest = last.mainLine();
    return std::ranges::any_of(gamesOnlyIn(earlier, later), [&](qint64 id) {
        const GameRecord old = storedGame(database, id);
        if (!haveSamePlayers(old, last))
            return false;
        const std::vector<Move> whole = old.mainLine();
        // The cut may fall inside the last move, and make another of it.
        const auto differing = std::ranges::mismatch(rest, whole).in1;
        return rest != whole && rest.size() <= whole.size() && rest.end() - differing <= 1;
    });
}

bool spoilsAGame(const Database& database, const std::vector<qint64>& earlier,
                 const std::vector<qint64>& later)
{
    const std::vector<qint64> gone = gamesOnlyIn(earlier, later);
    if (gone.empty())
        return false;
    std::vector<GameRecord> faulty;
    for (const qint64 id : gamesOnlyIn(later, earlier)) {
        if (GameRecord game = storedGame(database, id); repeatsAPoint(game))
            faulty.push_back(std::move(game));
    }
    return !faulty.empty() && std::ranges::any_of(gone, [&](qint64 id) {
        const GameRecord old = storedGame(database, id);
        return !repeatsAPoint(old) && std::ranges::any_of(faulty, [&](const GameRecord& game) {
            return haveSamePlayers(old, game) && differInOneMove(old, game);
        });
    });
}

} // namespace wuzi
