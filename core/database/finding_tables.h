#pragma once

#include "core/database/database.h"
#include "core/support/progress.h"

namespace wuzi {

/// Call it inside a transaction.
void createFindingTables(const Database& database);

/// Turns the findings of version 1 into those of today. Call it inside a transaction. False after a cancel.
bool migrateFindings(Database& database, const Progress& progress);

/// Copies what can still be read, of either version, into a new database. Returns for how many positions.
qint64 rescueFindings(Database& fresh, const Database& damaged);

} // namespace wuzi
