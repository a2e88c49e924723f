#include "core/database/collections.h"

#include "core/database/game_holdings.h"
#include "core/database/game_names.h"
#include "core/database/sql.h"
#include "core/support/safe_files.h"

#include <algorithm>

namespace wuzi {

QList<Collection> listCollections(Database& database)
{
    Statement rows(database,
                   "SELECT id, source, name, sum(count) FROM collections JOIN members ON collection = id"
                   " GROUP BY id ORDER BY source <> ?, id");
    QList<Collection> collections;
    for (rows.run({Collection::ownGames}); rows.next();)
        collections.append({rows.integer(0), rows.text(1), rows.text(2), rows.integer(3)});
    return collections;
}

Collection collectionNamed(Database& database, const QString& name)
{
    const QList<Collection> all = listCollections(database);
    const QString path = QDir::cleanPath(realPathOf(name));
    if (std::ranges::count(all, path, &Collection::source) == 1)
        return *std::ranges::find(all, path, &Collection::source);
    const bool isOne = std::ranges::count(all, name, &Collection::name) == 1;
    return isOne ? *std::ranges::find(all, name, &Collection::name) : Collection();
}

bool removeCollection(Database& database, qint64 id, const std::stop_token& stop)
{
    Transaction transaction(database);
    Holdings holdings(database);
    holdings.removeCollection(id);
    holdings.settle(stop);
    if (stop.stop_requested())
        return false;
    deleteUnusedNames(database);
    transaction.commit();
    return true;
}

} // namespace wuzi
