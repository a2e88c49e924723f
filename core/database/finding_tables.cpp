#include "core/database/finding_tables.h"

#include "core/database/sql.h"

namespace wuzi {

void createFindingTables(const Database& database)
{
    for (const char* definition :
         {"CREATE TABLE findings(position INTEGER PRIMARY KEY, rank INTEGER, result INTEGER, is_claim "
          "INTEGER,"
          " plies INTEGER, chance REAL, depth INTEGER, engine TEXT, line BLOB, stones BLOB)",
          "CREATE TABLE searches(position INTEGER, engine TEXT, milliseconds INTEGER,"
          " PRIMARY KEY(position, engine)) WITHOUT ROWID"})
        execute(database, definition);
}

} // namespace wuzi
