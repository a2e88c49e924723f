#pragma once

#include "core/database/database.h"
#include "core/database/finding.h"

namespace wuzi {

// While another program holds the database's lock, each discovery waits in a small file beside the database.
// So nothing queues up in memory, where quitting would have to wait for it and a kill would lose it.

/// Keeps `discovery` in the database at `path`, or else leaves it waiting. A lock holds it up for a moment at
/// most.
Database::Report keepOrLeaveWaiting(const QString& path, const Discovery& discovery);

/// For work that has the database open, and cannot go on without it: if a lock ends the work, `discovery` is
/// left waiting.
void keepOrLeaveWaiting(Database& database, const Discovery& discovery);

/// Moves what is waiting into the database, as far as that can be done now. Database::use() calls it.
void takeInWaitingFindings(Database& database);

} // namespace wuzi
