#pragma once

#include "core/support/progress.h"

#include <QCoreApplication>
#include <QDir>

#include <chrono>
#include <functional>
#include <stdexcept>

namespace wuzi {

class StoreLock;

/// Thrown by everything that works on a Database, and caught by Database::use().
class DatabaseError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t {
        Damaged,
        /// A table or a column is not as Wuzi made it.
        WrongTables,
        /// Another program has held a lock for longer than the caller would wait.
        Busy,
        /// The disk is full or read-only.
        Unwritable,
        Other
    };

    DatabaseError(Kind kind, const QString& cause) : std::runtime_error(cause.toStdString()), m_kind(kind) {}
    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// How long work on the database waits for each lock that another program holds.
struct LockPatience {
    static constexpr std::chrono::milliseconds moment{300};

    std::chrono::milliseconds time = std::chrono::seconds{30};
    /// Once this returns true, as it should when the user cancels or quits, the wait is only a moment.
    std::function<bool()> isHurried = [] { return false; };
    /// Hears how far the migration of an older file has got, and can cancel it. Without it, work that waits
    /// only a moment is told that the file is busy, and other work migrates until it is hurried.
    Progress migration{};
};

/// One connection to the file of games and findings. It lasts for one piece of work, on one thread, so any
/// number of threads and programs can share the file.
class Database {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Database)

public:
    static constexpr int formatVersion = 2;

    /// All but a writer see the file as it was when they began.
    enum class Access : std::uint8_t {
        /// A missing file is an error, a damaged one is not rescued, and an older one is read through a copy.
        Inspect,
        /// A missing file is an empty database.
        Read,
        Write
    };
    struct Report {
        /// Why the work was not finished; empty if it was.
        QString error{};
        /// That a damaged file was set aside.
        QString notice{};
        /// The error is that another program holds a lock.
        bool isBusy = false;
    };

    static QString pathIn(const QDir& dataFolder) { return dataFolder.absoluteFilePath(usualName); }
    /// Blocks. If the file proves damaged, its findings are rescued into a new one, and `work` runs again on
    /// that. A file that is not Wuzi's is never changed.
    static Report use(const QString& path, Access access, const std::function<void(Database&)>& work,
                      const LockPatience& patience = {});

    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& connectionName() const { return m_name; }
    const QString& path() const { return m_path; }
    /// False for the empty database that a reader gets in place of a missing file.
    bool isOnDisk() const { return m_isOnDisk; }
    bool isHurried() const { return m_patience.isHurried(); }
    /// Calls `isDone` until it returns true. Throws when the patience with another program's lock runs out.
    void outwait(const std::function<bool()>& isDone) const;

private:
    static constexpr const char* usualName = "positions.sqlite";

    Database(QString path, LockPatience patience);
    void connectTo(const QString& path);
    void open(Access access);
    /// Where SQLite cannot make its index of the log, the file can still be read without locks.
    void connectToFile();
    QString nameWithoutLocks() const;
    void bringUpToDate(Access access);
    void migrate();
    /// Connects to a migrated copy, which goes with the connection. `place` is SQLite's name for it.
    void migrateCopy(const QString& place);
    void checkFormat() const;
    bool isBlank() const;
    void createTables();
    /// Throws unless `lock` is then held.
    void take(StoreLock& lock) const;
    void awaitRescue() const;
    /// Returns what to tell the user; nothing if the file has been set aside since timesSetAside() gave
    /// `timesBefore`.
    QString rescue(qsizetype timesBefore);
    void openDamaged();
    /// Makes a database at `path` of the findings that can still be read, and returns how many those are.
    qint64 copyFindingsTo(const QString& path) const;

    QString m_name;
    QString m_path;
    LockPatience m_patience;
    bool m_isOnDisk = true;
    bool m_isWithoutLocks = false;
    bool m_isCopy = false;
};

} // namespace wuzi
