#pragma once

#include "core/database/game_holdings.h"
#include "core/record/game_record.h"

#include <unordered_map>

namespace wuzi {

/// Version 1 of the database knew only the folder that games came from, so the folder holds them. When one of
/// its files is imported, that takes over its own games, and its corrected games take the place of their old
/// copies. All others stay.
class UnfiledGames {
public:
    /// What an import has just stored of one file.
    struct File {
        QString path;
        std::vector<qint64> games;
        /// Those of them that the database did not have.
        std::vector<qint64> fresh;
    };

    explicit UnfiledGames(const Database& database) : m_database(database) {}

    /// Call it before Holdings::settle().
    void handOver(const std::vector<File>& files, Holdings& holdings);

private:
    struct Copy {
        qint64 id;
        QStringList details;
    };
    using CopiesByPlay = std::unordered_multimap<std::size_t, Copy>;

    GameRecord storedGame(qint64 id) const;
    /// The one of `held` that `game` is a correction of; 0 if there is none.
    qint64 correctedBy(const GameRecord& game, const QString& folder, const std::set<qint64>& held);

    const Database& m_database;
    /// Read when a folder's first new game comes.
    std::map<QString, CopiesByPlay> m_copies;
};

} // namespace wuzi
