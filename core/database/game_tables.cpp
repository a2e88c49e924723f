#include "core/database/game_tables.h"

#include "core/database/game_columns.h"
#include "core/database/game_holdings.h"
#include "core/record/formats/sgf.h"
#include "core/support/safe_files.h"

#include <QFileInfo>

namespace wuzi {
namespace {

constexpr std::array gameTableDefinitions{
    // Each collection's files, and each file's games.
    "CREATE TABLE collections(id INTEGER PRIMARY KEY AUTOINCREMENT, paths TEXT UNIQUE, source TEXT, name "
    "TEXT, state BLOB)",
    "CREATE TABLE files(id INTEGER PRIMARY KEY, path TEXT UNIQUE)",
    "CREATE TABLE brought(file INTEGER, collection INTEGER, PRIMARY KEY(file, collection)) WITHOUT ROWID",
    "CREATE TABLE holdings(file INTEGER, part INTEGER, games BLOB)",
    "CREATE INDEX holdings_by_file ON holdings(file)", "CREATE INDEX holdings_by_part ON holdings(part)",
    // Which games of a part count in each collection.
    "CREATE TABLE members(collection INTEGER, part INTEGER, count INTEGER, bits BLOB, PRIMARY "
    "KEY(collection, part))",
    // The games that have several differing records.
    "CREATE TABLE copies(game INTEGER PRIMARY KEY, fingerprint INTEGER, has_result INTEGER)",
    // A part is up to 16,384 games, written once, with their fingerprints. So an import only appends.
    "CREATE TABLE parts(id INTEGER PRIMARY KEY AUTOINCREMENT, games INTEGER, pages INTEGER, fingerprints "
    "BLOB)",
    // For each part, the games at each position with their next move and result, in pages chosen by the hash.
    // A look-up reads one page of each part. They are freed with the part's last game.
    "CREATE TABLE IF NOT EXISTS pages(id INTEGER PRIMARY KEY, visits BLOB)",
    // Each fact that lists use is one packed column of a part.
    "CREATE TABLE columns(id INTEGER PRIMARY KEY, numbers BLOB)",
    // Each game as SGF, without variations if it has over 5,000 moves.
    "CREATE TABLE games(id INTEGER PRIMARY KEY, sgf BLOB)",
    // Players, events and opening rules.
    "CREATE TABLE names(id INTEGER PRIMARY KEY, kind INTEGER, folded TEXT, name TEXT, stated_id TEXT)",
    "CREATE INDEX names_in_order ON names(kind, folded)",
    "CREATE INDEX names_by_stated_id ON names(stated_id) WHERE stated_id <> ''",
    // The ways to write each player.
    "CREATE TABLE spellings(words TEXT, player INTEGER, PRIMARY KEY(words, player)) WITHOUT ROWID",
    // A number that changes with the games and their collections.
    "CREATE TABLE revision(stamp INTEGER)", "INSERT INTO revision VALUES(0)"};

struct OldPart {
    qint64 id;
    qint64 games;
    QString source;
};

std::vector<OldPart> listOldParts(const Database& database)
{
    std::vector<OldPart> parts;
    Statement rows(
        database,
        "SELECT old_parts.id, games, source FROM old_parts"
        " JOIN old_collections ON old_collections.id = collection ORDER BY collection, old_parts.id");
    for (rows.run(); rows.next();)
        parts.push_back({rows.integer(0), rows.integer(1), rows.text(2)});
    return parts;
}

/// Its pages stay as they are. Returns the ids of its games.
std::vector<qint64> migratePart(const Database& database, const OldPart& part,
                                const std::function<void()>& countGame)
{
    const QVariantList range{part.id * idsPerPart, (part.id + 1) * idsPerPart - 1};
    std::vector<qint64> ids;
    ColumnWriter columns(database);
    Statement rows(database, "SELECT id, sgf FROM old_games WHERE id BETWEEN ? AND ? ORDER BY id");
    for (rows.run(range); rows.next();) {
        countGame();
        ids.push_back(rows.integer(0));
        columns.add(GameFacts::of(readSgf(rows.bytes(1)).games.value(0)));
    }
    if (ids.empty() || std::ssize(ids) != part.games)
        throwDamaged();
    columns.write(part.id);
    execute(database, "INSERT INTO parts SELECT id, games, pages, fingerprints FROM old_parts WHERE id = ?",
            {part.id});
    execute(database, "INSERT INTO games SELECT id, sgf FROM old_games WHERE id BETWEEN ? AND ?", range);
    // At once, so that the next part takes their room.
    execute(database, "DELETE FROM old_games WHERE id BETWEEN ? AND ?", range);
    return ids;
}

} // namespace

void createGameTables(const Database& database)
{
    for (const char* definition : gameTableDefinitions)
        execute(database, definition);
}

void migrateGames(Database& database, const Progress& progress)
{
    const QStringList changedTables{"collections", "parts", "games", "names"};
    for (const QString& table : changedTables)
        execute(database, QString("ALTER TABLE %1 RENAME TO old_%1").arg(table));
    createGameTables(database);

    const qint64 total = numberFrom(database, "SELECT sum(games) FROM old_parts") + 1;
    qint64 done = 0;
    Holdings holdings(database);
    for (const OldPart& part : listOldParts(database)) {
        const std::vector<qint64> games =
            migratePart(database, part, [&] { progress(static_cast<int>(100 * ++done / total)); });
        // Version 1 knew a collection's source but not its files, so the source stands for them. The user's
        // own collection loses its state, and so takes in the games that version 1 left to another
        // collection.
        const QString source = QFileInfo(part.source).isAbsolute() && QFileInfo::exists(part.source)
                                   ? realPathOf(part.source)
                                   : part.source;
        holdings.add(holdings.collectionFrom({source, source}), source, games);
    }
    holdings.settle();
    for (const QString& table : changedTables)
        execute(database, "DROP TABLE old_" + table);
}

} // namespace wuzi
