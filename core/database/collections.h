#pragma once

#include "core/database/database.h"

#include <stop_token>

namespace wuzi {

/// The games of one import, or the user's own.
struct Collection {
    /// The source of the user's own games. It is no path.
    static constexpr const char* ownGames = "*";

    qint64 id = 0;
    /// The file or the folder that was imported, or the folder of several.
    QString source{};
    /// The source's last part, with a number if another collection has that too.
    QString uniqueName{};
    qint64 games = 0;

    bool isOwn() const { return source == ownGames; }
    QString name() const { return isOwn() ? Database::tr("My games") : uniqueName; }
};

/// The user's own first, and then in the order of import. None is empty.
QList<Collection> listCollections(Database& database);
/// By its name or its path. Its id is 0 unless exactly one fits.
Collection collectionNamed(Database& database, const QString& name);
/// Findings stay, and so do the games that another collection has. After a stop, so does the whole
/// collection, and the result is false.
bool removeCollection(Database& database, qint64 id, const std::stop_token& stop = {});

} // namespace wuzi
