#include "core/database/stored_games.h"

#include "core/database/sql.h"
#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"

#include <algorithm>

namespace wuzi {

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
        for (const qint64 id : games) {
            if (!std::ranges::binary_search(others, id))
                plays.push_back(hashOfPlay(storedGame(database, id)));
        }
        std::ranges::sort(plays);
        return plays;
    };
    return later.size() >= earlier.size() &&
           (std::ranges::includes(later, earlier) ||
            std::ranges::includes(playsOnlyIn(later, earlier), playsOnlyIn(earlier, later)));
}

} // namespace wuzi
