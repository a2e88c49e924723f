#include "core/database/collections.h"

#include "core/database/index_page.h"
#include "core/database/sql.h"

#include <algorithm>

namespace wuzi {

QString Collection::name() const
{
    if (isOwn())
        return Database::tr("My games");
    const QString fileName = QFileInfo(source).fileName();
    return fileName.isEmpty() ? source : fileName;
}

QList<Collection> listCollections(Database& database)
{
    Statement rows(database, "SELECT collections.id, source, sum(games) FROM collections"
                             " JOIN parts ON collection = collections.id"
                             " GROUP BY collections.id ORDER BY source <> ?, collections.id");
    QList<Collection> collections;
    for (rows.run({Collection::ownGames}); rows.next();)
        collections.append({rows.integer(0), rows.text(1), rows.integer(2)});
    return collections;
}

Collection collectionNamed(Database& database, const QString& name)
{
    const QList<Collection> all = listCollections(database);
    const QString path = QDir::cleanPath(QFileInfo(name).absoluteFilePath());
    if (const auto found = std::ranges::find(all, path, &Collection::source); found != all.end())
        return *found;
    const bool isOne = std::ranges::count(all, name, &Collection::name) == 1;
    return isOne ? *std::ranges::find(all, name, &Collection::name) : Collection();
}

bool removeCollection(Database& database, qint64 id, const std::stop_token& stop)
{
    Transaction transaction(database);
    deleteCollection(database, id, stop);
    if (stop.stop_requested())
        return false;
    transaction.commit();
    return true;
}

void deleteCollection(Database& database, qint64 id, const std::stop_token& stop)
{
    Statement parts(database, "SELECT id FROM parts WHERE collection = ?");
    for (parts.run({id}); !stop.stop_requested() && parts.next();) {
        const qint64 part = parts.integer(0);
        const QVariantList range{part * idsPerPart, (part + 1) * idsPerPart - 1};
        execute(database, "DELETE FROM pages WHERE id BETWEEN ? AND ?", range);
        execute(database, "DELETE FROM games WHERE id BETWEEN ? AND ?", range);
        execute(database, "DELETE FROM names WHERE part = ?", {part});
    }
    execute(database, "DELETE FROM parts WHERE collection = ?", {id});
    execute(database, "DELETE FROM collections WHERE id = ?", {id});
}

QStringList listNames(Database& database, NameKind kind)
{
    Statement rows(database, "SELECT min(name) FROM names WHERE kind = ? GROUP BY folded ORDER BY folded");
    QStringList names;
    for (rows.run({static_cast<int>(kind)}); rows.next();)
        names << rows.text(0);
    return names;
}

QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

} // namespace wuzi
