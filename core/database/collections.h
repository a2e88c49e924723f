#pragma once

#include "core/database/database.h"

#include <stop_token>

namespace wuzi {

/// The games of one import, or the user's own.
struct Collection {
    /// The source of the user's own games. It is no path.
    static constexpr const char* ownGames = "*";

    qint64 id = 0;
    /// The file or the folder that was imported.
    QString source{};
    qint64 games = 0;

    bool isOwn() const { return source == ownGames; }
    QString name() const;
};

/// The user's own first, and then in the order of import. None is empty.
QList<Collection> listCollections(Database& database);
/// By its name or its path. Its id is 0 unless exactly one fits.
Collection collectionNamed(Database& database, const QString& name);
/// Findings stay. After a stop, so does the whole collection, and the result is false.
bool removeCollection(Database& database, qint64 id, const std::stop_token& stop = {});
/// Removes a collection inside a transaction of the caller's.
void deleteCollection(Database& database, qint64 id, const std::stop_token& stop = {});

/// What games can be filtered by. The database stores these numbers.
enum class NameKind : std::uint8_t { Player, OpeningRule };

/// Each once, in alphabetical order.
QStringList listNames(Database& database, NameKind kind);
/// Two names are one if this makes them so: case and spacing do not count.
QString foldedName(const QString& name);

} // namespace wuzi
