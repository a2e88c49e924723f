#pragma once

#include "core/database/database.h"
#include "core/record/game_record.h"

namespace wuzi {

/// Blank if the database has no such game.
GameRecord storedGame(const Database& database, qint64 id);
/// Of the main line and the size. The rule is left out, since it may only have been assumed.
std::size_t hashOfPlay(const GameRecord& game);
/// Whether each of the games `earlier` is among `later`, or has one there with the same moves. Both are
/// sorted.
bool keepsEveryPlay(const Database& database, const std::vector<qint64>& earlier,
                    const std::vector<qint64>& later);
/// Whether `later` is what a cut leaves of `earlier`: nothing, or fewer games, of which one stops short.
bool looksCutShort(const Database& database, const std::vector<qint64>& earlier,
                   const std::vector<qint64>& later);
/// Whether a sound game of `earlier` has become one that plays onto a stone.
bool spoilsAGame(const Database& database, const std::vector<qint64>& earlier,
                 const std::vector<qint64>& later);

} // namespace wuzi
