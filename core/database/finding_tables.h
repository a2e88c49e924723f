#pragma once

#include "core/database/database.h"
#include "core/support/progress.h"

namespace wuzi {

/// Call it inside a transaction.
void createFindingTables(const Database& database);

} // namespace wuzi
