#pragma once

#include "core/database/database.h"
#include "core/support/progress.h"

namespace wuzi {

// Call both inside a transaction.

void createGameTables(const Database& database);
/// From version 1. To cancel, `progress` throws.
void migrateGames(Database& database, const Progress& progress);

} // namespace wuzi
