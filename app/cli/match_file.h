#pragma once

#include "core/match/match.h"
#include "core/support/safe_files.h"
#include "core/support/worker.h"

#include <QDateTime>
#include <QFile>

namespace wuzi {

/// The games of a match, each appended as it ends. Writing must not hold up the timing of games that go on.
class MatchFile {
public:
    explicit MatchFile(const QString& path) : m_file(path) {}

    /// Locks the file, and resumes `match` from what it holds. Returns why it cannot be used, or an empty
    /// string.
    QString open(Match& match);
    void add(const GameRecord& game);
    /// Waits for the last write, and makes a last try at what is unwritten. False if a game is not in the
    /// file that was named.
    bool finish();

private:
    /// Returns how many bytes hold whole games; empty if they are not of `match`.
    std::optional<qsizetype> resume(Match& match);
    /// Another program may have replaced, edited or deleted the file. Games that it lacks become unwritten.
    bool reopen();
    void append(const QByteArray& game);

    std::optional<StoreLock> m_lock;
    QFile m_file;
    bool m_isDisplaced = false;
    qint64 m_wholeLength = 0;
    QDateTime m_lastWrite;
    /// Every game of the match so far, as SGF.
    QByteArrayList m_games;
    /// Games that could not be written, and are tried again with the next.
    QByteArray m_unwritten;
    Worker m_writer;
};

} // namespace wuzi
