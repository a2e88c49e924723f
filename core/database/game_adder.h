#pragma once

#include "core/database/game_holdings.h"
#include "core/database/orphaned_games.h"
#include "core/database/sql.h"
#include "core/record/game_record.h"

#include <QElapsedTimer>

#include <unordered_map>

namespace wuzi {

/// Takes the games of one collection, file by file, and writes them a part at a time. A game that the
/// database has already is shared. A file that has been imported before replaces its games in one step.
class GameAdder {
public:
    /// Of what has been committed.
    struct Counts {
        qint64 added = 0;
        /// Known already, or empty.
        qint64 skipped = 0;
        /// No longer in their files.
        qint64 removed = 0;
        /// These were not read to their end, and keep the games of their last import.
        QStringList unchangedFiles{};
    };

    enum class Reading : std::uint8_t { Unfinished, Whole, Damaged, Cancelled };

    GameAdder(Database& database, CollectionOrigin origin, Counts& counts);

    /// Equal games within one file are so many games; in two files, they are one.
    void beginFile(const QString& path);
    /// Drops the earlier games of the file that has just begun, so that they are all written anew. A file
    /// that changes often would otherwise leave many small parts. Returns the collection's id; the write lock
    /// is then held until the file ends.
    qint64 rewriteFile();
    void add(const GameRecord& record);
    /// A damaged file replaces its earlier games only if it still has the moves of each. A cancelled one only
    /// adds.
    void endFile(Reading reading);
    /// Commits all that is left.
    void finish();

private:
    struct FileGames {
        QString path{};
        bool isRepeat = false;
        /// What it held as it began, sorted.
        std::vector<qint64> earlier{};
        Reading reading = Reading::Unfinished;
        /// Stored, but not yet held.
        std::vector<qint64> games{};
        /// How many of them the database did not have.
        qint64 fresh = 0;
        /// How many of those are copies of another file's games, and so add none.
        qint64 copies = 0;
        qint64 skipped = 0;
    };
    struct WaitingGame {
        quint64 fingerprint;
        GameRecord record;
        /// In m_files.
        std::size_t file;
    };

    void lock();
    bool isWriteDue() const;
    void write();
    void learnFingerprints();
    void storeWaitingGames();
    void writePart(qint64 part, const std::vector<const WaitingGame*>& games);
    bool replacesEarlierGames(const FileGames& file) const;
    /// False if the file keeps the games of its last import instead.
    bool hold(FileGames& file, Counts& counts);

    Database& m_database;
    CollectionOrigin m_origin;
    Counts& m_counts;
    std::optional<Transaction> m_transaction;
    Holdings m_holdings;
    OrphanedGames m_orphans{m_database, m_origin};
    QElapsedTimer m_sinceWrite;
    /// Those with something to write. The last may still be being read.
    std::vector<FileGames> m_files;
    std::vector<WaitingGame> m_waiting;
    std::unordered_map<quint64, int> m_timesInFile;
    /// The ids of the games in the parts up to m_lastKnownPart, by fingerprint. Some may have been deleted.
    std::unordered_multimap<quint64, qint64> m_known;
    qint64 m_lastKnownPart = 0;
};

} // namespace wuzi
