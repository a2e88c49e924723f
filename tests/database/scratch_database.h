#pragma once

#include "core/database/backing_up.h"
#include "core/database/collections.h"
#include "core/database/explorer.h"
#include "core/database/game_list.h"
#include "core/database/import.h"
#include "core/record/move_text.h"
#include "tests/support/files.h"

namespace wuzi::test {

inline bool goOn(int /*percent*/)
{
    return true;
}

/// A database in a folder of its own. Any failure ends the test.
struct ScratchDatabase {
    void use(const std::function<void(Database&)>& work) const
    {
        const Database::Report report = Database::use(path, Database::Access::Write, work);
        if (!report.error.isEmpty() || !report.notice.isEmpty())
            qFatal("%s", qPrintable(report.error + report.notice));
    }

    ImportResult import(const QStringList& paths, const ImportOptions& options = {}) const
    {
        ImportResult result;
        use([&](Database& database) { importFiles(database, paths, options, goOn, result); });
        return result;
    }

    ImportResult importBytes(const QString& name, const QByteArray& bytes) const
    {
        return import({putFile(folder, name, bytes)});
    }

    void keep(const Discovery& discovery) const
    {
        use([&](Database& database) { keepDiscovery(database, discovery); });
    }

    Exploration explore(const Position& position, const GameQuery& query = {}) const
    {
        Exploration known;
        use([&](Database& database) { known = wuzi::explore(database, position, query); });
        return known;
    }

    /// Each next move with its number of games: "h9:2 i9:1".
    QString counts(const Position& position, const GameQuery& query = {}) const
    {
        QStringList rows;
        for (const MoveRow& row : explore(position, query).table.rows())
            rows << toQString(row.move) + u':' + QString::number(row.games.games);
        rows.sort();
        return rows.join(u' ');
    }

    std::vector<qint64> ids(const GameListing& listing = {}) const
    {
        std::vector<qint64> found;
        use([&](Database& database) { found = listGames(database, listing); });
        return found;
    }

    QList<GameFacts> games(const GameListing& listing = {}) const
    {
        QList<GameFacts> facts;
        use([&](Database& database) { facts = describeGames(database, listGames(database, listing)); });
        return facts;
    }

    /// Who had Black in each game that passes, alphabetically: "Ann, Cy".
    QString blackPlayers(const GameQuery& query = {}) const
    {
        QStringList names;
        for (const GameFacts& game : games({.query = query, .order = {GameColumn::Black, false}}))
            names << game.black.label();
        return names.join(", ");
    }

    QList<Collection> collections() const
    {
        QList<Collection> all;
        use([&](Database& database) { all = listCollections(database); });
        return all;
    }

    QTemporaryDir folder;
    QString path = folder.filePath("positions.sqlite");
};

} // namespace wuzi::test
