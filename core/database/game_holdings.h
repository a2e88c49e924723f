#pragma once

#include "core/database/database.h"
#include "core/database/index_page.h"

#include <map>
#include <set>
#include <span>
#include <stop_token>

namespace wuzi {

// A collection has files, and a file holds games. A game stays for as long as any file holds it. From that
// follow the members: for each collection and part, which games count.

/// In place of a collection's id, for the games of them all.
inline constexpr qint64 allCollections = 0;

/// The games of one part that count in some collection.
class PartMembers {
public:
    /// `bits` has one for each of the part's games.
    PartMembers(qint64 part, qint64 size, QByteArray bits);

    /// How many games the part was written with.
    int size() const { return m_size; }
    qint64 idOf(int game) const { return m_part * idsPerPart + game; }
    bool has(int game) const { return game < m_size && (m_bits.constData()[game / 8] >> game % 8 & 1) != 0; }

private:
    qint64 m_part;
    int m_size;
    QByteArray m_bits;
};

/// What tells one collection from another.
struct CollectionOrigin {
    /// The files and folders that were named together, in order, one on a line.
    QString paths{};
    /// The one path, or the folder that holds them all.
    QString source{};
};

/// Changes who holds which games, within one transaction of the caller's. Call settle() before its commit.
class Holdings {
public:
    explicit Holdings(const Database& database) : m_database(database) {}

    /// Makes the collection if it is new.
    qint64 collectionFrom(const CollectionOrigin& origin);
    /// In order of id.
    std::vector<qint64> gamesOf(const QString& file) const;

    /// Makes `file` one of the collection's, and adds `games` to those that it holds.
    void add(qint64 collection, const QString& file, std::span<const qint64> games);
    /// The file no longer holds any game.
    void release(const QString& file);
    void removeCollection(qint64 collection);
    /// For a part that has just been written, so that settle() drops those of its games that nobody holds.
    void notePart(qint64 part) { m_changedParts.insert(part); }

    /// Deletes the games that no file holds, and works out the members. Returns how many it deleted. After a
    /// stop, the transaction must not be committed.
    qint64 settle(const std::stop_token& stop = {});

private:
    /// For each collection, a flag for each game of one part.
    using Flags = std::map<qint64, std::vector<bool>>;

    void releaseFile(qint64 file);
    void notePartsOf(qint64 file);
    Flags heldIn(qint64 part) const;
    qint64 deleteUnheld(qint64 part, const Flags& held);
    void countOneCopyOfEach(std::map<qint64, Flags>& parts) const;
    void writeMembers(qint64 part, const Flags& members);

    const Database& m_database;
    std::set<qint64> m_changedParts;
};

/// Changes whenever the games or their collections do.
qint64 revisionOfGames(const Database& database);

} // namespace wuzi
