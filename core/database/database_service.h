#pragma once

#include "core/database/database.h"
#include "core/database/finding.h"
#include "core/support/reserved_file.h"
#include "core/support/task.h"
#include "core/support/worker.h"

#include <atomic>
#include <optional>

namespace wuzi {

/// What work on the database gives. After a failure, which the service has told, `value` is as far as it got.
template <typename Value>
struct DatabaseAnswer {
    Value value{};
    bool hasFailed = false;
};

/// The database as a window uses it: never on the window's thread, and not at all until it is asked.
class DatabaseService : public QObject {
    Q_OBJECT

public:
    explicit DatabaseService(const QString& path);
    /// Takes a moment at most for another program's lock.
    ~DatabaseService() override { m_isClosing = true; }
    Q_DISABLE_COPY_MOVE(DatabaseService)

    const QString& path() const { return m_path; }
    void setPath(const QString& path);

    /// Returns at once. `discovery` is on disk before the service goes, even if the database is locked.
    void keep(const Discovery& discovery);
    /// Blocks until all that keep() was given is on disk.
    void waitUntilWritten() { m_writer.waitForDone(); }

    /// Asked work is what the user waits for, so each of its failures is told, and not only the first.
    enum class Use : std::uint8_t { Read, Write, AskedRead, AskedWrite };
    /// Starts `task` on `work(database, run, value)`, with a connection of its own, and then calls
    /// `done(value, hasFailed)`. The task must run on threads().
    template <typename Value, typename Work, typename Done>
    void run(Task<DatabaseAnswer<Value>>& task, Use use, const Work& work, const Done& done)
    {
        task.start(
            [this, use, work, path = m_path](const TaskRun& run) {
                DatabaseAnswer<Value> answer;
                answer.hasFailed =
                    !perform(path, use, run, [&](Database& database) { work(database, run, answer.value); });
                return answer;
            },
            [done](const DatabaseAnswer<Value>& answer) { done(answer.value, answer.hasFailed); });
    }
    /// For work that has written: tells everyone who shows the database to look again.
    void announceChange() { emit changed(); }
    /// Leaves an older file as it is, until the user next asks for something that needs it.
    void cancelMigration() { m_isMigrationDeclined = true; }
    QThreadPool* threads() { return &m_threads; }

signals:
    void changed();
    void problem(const QString& message);
    /// An older file is being brought up to date.
    void migrationBegan();
    void migrationProgressed(int percent);
    void migrationEnded();

private:
    /// Runs on another thread. False after a failure.
    bool perform(const QString& path, Use use, const std::stop_token& stop,
                 const std::function<void(Database&)>& work);
    void tell(const Database::Report& report, bool isAsked);
    void countMigrating(int change);

    QString m_path;
    /// For the service's whole life, since a reader might close the file just after a connection has begun.
    std::optional<ReservedFile> m_reserved;
    std::atomic<bool> m_isClosing = false;
    std::atomic<bool> m_isMigrationDeclined = false;
    /// The pieces of work that migrate the file, or wait for that.
    int m_migrating = 0;
    QString m_lastError;
    Worker m_writer;
    QThreadPool m_threads;
};

} // namespace wuzi
