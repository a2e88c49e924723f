#pragma once

#include "core/database/game_holdings.h"

#include <QHash>
#include <QStringList>

#include <map>
#include <set>
#include <unordered_map>

namespace wuzi {

/// Games whose file is not at hand: it has left its collection's folder, or version 1 of the database knew
/// only the folder. A file that is imported takes over those that are its own, and its corrected games take
/// the place of their old copies. All others stay.
class OrphanedGames {
public:
    /// What an import has just stored of one file.
    struct File {
        QString path;
        std::vector<qint64> games;
        /// Those of them that it did not hold before.
        std::vector<qint64> arrived;
    };

    /// `origin` is that of the collection that is being imported.
    OrphanedGames(const Database& database, CollectionOrigin origin)
        : m_database(database), m_origin(std::move(origin))
    {
    }

    /// Call it before Holdings::settle().
    void handOver(const std::vector<File>& files, Holdings& holdings);

private:
    struct Copy {
        qint64 id;
        QStringList details;
    };
    /// A folder, or a file that has gone.
    struct Holder {
        qint64 collection;
        QString path;
        bool isFolder;
        /// By a hash of their moves. They are read when the first new game comes.
        std::optional<std::unordered_multimap<std::size_t, Copy>> copies{};
        QMultiHash<QStringList, qint64> byDetails{};
    };

    std::vector<Holder> listHolders() const;
    void handOver(Holder& holder, const std::vector<File>& files, Holdings& holdings) const;
    /// The one of `held` that the game `id` corrects: in one detail, or in a renamed file in any details or
    /// else in its moves. 0 if there is none.
    qint64 correctedBy(qint64 id, Holder& holder, const std::set<qint64>& held, bool isRenamed) const;

    const Database& m_database;
    CollectionOrigin m_origin;
    std::optional<std::vector<Holder>> m_holders;
};

} // namespace wuzi
