#pragma once

#include "core/database/collections.h"
#include "core/database/index_page.h"
#include "core/record/game_record.h"

#include <unordered_map>
#include <unordered_set>

namespace wuzi {

/// Indexes games for one collection, and writes them a part at a time. It passes over those that the database
/// has already.
class GameAdder {
public:
    GameAdder(Database& database, QString source) : m_database(database), m_source(std::move(source)) {}

    /// Equal games within one file are so many games; in two files, they are one.
    void beginFile() { m_timesInFile.clear(); }
    void add(const GameRecord& record);
    bool isPartFull() const { return std::ssize(m_waiting) >= gamesPerPart; }
    /// Writes what is waiting. Call it inside a transaction, and no later than when the part is full.
    void writePart();

    qint64 addedCount() const { return m_added; }
    qint64 skippedCount() const { return m_skipped; }

private:
    struct WaitingGame {
        quint64 fingerprint;
        GameRecord record;
    };

    void learnFingerprints();
    qint64 collectionId();
    void writeGames(qint64 part);
    /// Returns the numbers of each game's names.
    QByteArray writeNames(qint64 part);
    /// Returns how many.
    qsizetype writePages(qint64 part);

    Database& m_database;
    QString m_source;
    std::vector<WaitingGame> m_waiting;
    std::unordered_map<quint64, int> m_timesInFile;
    /// Of the games in the parts up to m_lastKnownPart.
    std::unordered_set<quint64> m_known;
    qint64 m_lastKnownPart = 0;
    qint64 m_added = 0;
    qint64 m_skipped = 0;
};

} // namespace wuzi
