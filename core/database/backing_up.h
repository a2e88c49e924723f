#pragma once

#include "core/database/database.h"
#include "core/database/finding.h"
#include "core/support/progress.h"

namespace wuzi {

/// Stores a search, and backs proofs and values up through the positions that are known. All of it is
/// written, or none.
void keepDiscovery(Database& database, const Discovery& discovery);

/// Forgets what every source holds of a position and of its next moves, proofs too. Imported notes stay.
/// False if there was nothing.
bool forgetFindings(Database& database, const Position& position);

/// For claims that came in bulk: refutes those that the stored proofs contradict. Call it inside a
/// transaction. False after a cancel.
bool checkClaims(Database& database, const Progress& progress);

} // namespace wuzi
