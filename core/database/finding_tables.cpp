#include "core/database/finding_tables.h"

#include "core/database/backing_up.h"
#include "core/database/finding_rows.h"
#include "core/database/finding_store.h"

namespace wuzi {
namespace {

/// By a 64-bit hash of the position, which is trusted not to collide, and by source: what the source stated,
/// and apart from that what was backed up for it. Each row has its stones.
constexpr const char* createFindings =
    "CREATE TABLE findings(position INTEGER, source INTEGER, is_backed_up INTEGER, edition INTEGER, flags "
    "INTEGER, result INTEGER, plies INTEGER, chance REAL, depth INTEGER, line BLOB, record BLOB, stones "
    "BLOB, PRIMARY KEY(position, source, is_backed_up)) WITHOUT ROWID";
constexpr const char* createSources =
    "CREATE TABLE sources(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, is_imported INTEGER, path "
    "TEXT, version TEXT, edition INTEGER, own_name TEXT)";
/// How long each engine has searched a position.
constexpr const char* createSearches = "CREATE TABLE searches(position INTEGER, engine TEXT, milliseconds "
                                       "INTEGER, PRIMARY KEY(position, engine)) WITHOUT ROWID";

/// Version 1 has one finding for each position, and names its engine in the row.
constexpr const char* createFirstFindings = "CREATE TABLE first_findings(position INTEGER PRIMARY KEY, rank, "
                                            "result, is_claim, plies, chance, depth, engine, line, stones)";
constexpr int columnsOfFirstFindings = 10;

void createOwnTables(const Database& database)
{
    execute(database, createFindings);
    execute(database, createSources);
    execute(database, "INSERT INTO sources VALUES(?, '', 0, NULL, NULL, 0, NULL)", {Source::own});
}

/// Moves `first_findings` into `findings`.
bool takeFirstFindings(Database& database, const Progress& progress)
{
    // Of the progress, the part that copies the rows.
    constexpr int copyingPercent = 50;
    // That is the engine that wrote all files of version 1.
    execute(database, "UPDATE sources SET version = '0.2' WHERE id = ?", {Source::own});
    execute(database, "INSERT INTO sources(name, is_imported, edition) SELECT DISTINCT engine, engine LIKE "
                      "'%.db', 0 FROM first_findings WHERE engine <> ''");
    // An estimate of no depth and no move was all that was left of one whose move had been refuted. A win in
    // 500 is Rapfi's without a length.
    Statement copy(
        database,
        "INSERT INTO findings SELECT position, iif(result <> 0 AND NOT is_claim, ?, sources.id), 0, 0,"
        " iif(EXISTS(SELECT 1 FROM searches WHERE searches.position = first_findings.position AND "
        "searches.engine = name), ?, 0)"
        " | iif(result = 0 AND depth = 0 AND NOT is_imported AND ifnull(length(line), 0) = 0, ?, 0),"
        " result, iif(is_claim AND plies >= 500, NULL, plies), chance, depth, line, NULL, stones"
        " FROM first_findings CROSS JOIN sources ON name = ifnull(engine, '') WHERE position BETWEEN ? AND "
        "?");
    const bool isCopied = forEachRangeOfPositions([&](qint64 first, qint64 last, int percent) {
        copy.run({Source::proofs, FindingRow::IsSearched, FindingRow::IsSuperseded, first, last});
        return progress(percent * copyingPercent / 100);
    });
    if (!isCopied)
        return false;
    execute(database, "DROP TABLE first_findings");
    return checkClaims(database, [&](int percent) {
        return progress(copyingPercent + percent * (100 - copyingPercent) / 100);
    });
}

/// Runs `work`, and returns whether it got past the damage.
bool isReadable(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const DatabaseError& error) {
        if (error.kind() != DatabaseError::Kind::Damaged && error.kind() != DatabaseError::Kind::WrongTables)
            throw;
        return false;
    }
}

/// Gives `put` every row of findings that can be read and makes sense. The stones are the last column.
void copyReadable(const Database& damaged, int columns, Statement& put)
{
    // Ids are spread over all their range. Past a damaged page, reading goes on this much further.
    constexpr qint64 leap = qint64{1} << 52;
    qint64 reached = std::numeric_limits<qint64>::min();
    const auto copyOn = [&] {
        Statement rows(damaged, "SELECT * FROM findings WHERE position >= ? ORDER BY position");
        for (rows.run({reached}); rows.next();) {
            reached = std::max(reached, rows.integer(0));
            QVariantList values;
            for (int column = 0; column < columns; ++column)
                values << rows.value(column);
            if (placementOf(rows.integer(0), rows.bytes(columns - 1)))
                put.run(values);
        }
    };
    while (!isReadable(copyOn) && reached < std::numeric_limits<qint64>::max() - leap)
        reached += leap;
}

void rescueSources(const Database& fresh, const Database& damaged)
{
    SourcesById sources;
    isReadable([&] { sources = readSources(damaged); });
    for (const Source& source : std::as_const(sources))
        execute(fresh, "INSERT OR REPLACE INTO sources VALUES(?, ifnull(?, ''), ?, ?, ?, ?, ?)",
                {source.id, source.name, source.isImported, source.path, source.version, source.edition,
                 source.ownName});
    // The findings of a source whose name is lost still stay apart from the others.
    execute(fresh,
            "INSERT OR IGNORE INTO sources SELECT source, '#' || source, count(record) > 0, NULL, NULL, "
            "max(edition), NULL FROM findings WHERE source > ? GROUP BY source",
            {Source::own});
}

} // namespace

void createFindingTables(const Database& database)
{
    createOwnTables(database);
    execute(database, createSearches);
}

bool migrateFindings(Database& database, const Progress& progress)
{
    execute(database, "ALTER TABLE findings RENAME TO first_findings");
    createOwnTables(database);
    return takeFirstFindings(database, progress);
}

qint64 rescueFindings(Database& fresh, const Database& damaged)
{
    Transaction transaction(fresh);
    if (isReadable([&] { Statement(damaged, "SELECT is_claim FROM findings"); })) {
        execute(fresh, createFirstFindings);
        {
            Statement put(fresh,
                          "INSERT OR REPLACE INTO first_findings VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
            copyReadable(damaged, columnsOfFirstFindings, put);
        }
        takeFirstFindings(fresh, [](int /*percent*/) { return true; });
    } else {
        Statement put(fresh, FindingRow::replace);
        copyReadable(damaged, FindingRow::StonesOf + 1, put);
        rescueSources(fresh, damaged);
    }
    transaction.commit();
    return FindingStore(fresh).count();
}

} // namespace wuzi
