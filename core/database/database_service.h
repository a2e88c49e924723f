#pragma once

#include "core/database/database.h"
#include "core/database/finding.h"
#include "core/support/background_job.h"
#include "core/support/worker.h"

namespace wuzi {

/// The database as a window uses it: never on the window's thread, and not at all until it is asked.
class DatabaseService : public QObject {
    Q_OBJECT

public:
    explicit DatabaseService(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    void setPath(const QString& path);

    /// Returns at once. What is waiting is written before the service goes.
    void keep(const Discovery& discovery);
    /// Blocks until that is done.
    void waitUntilWritten() { m_writer.waitForDone(); }
    /// Passes on what went wrong. An error that repeats the last one is kept quiet, unless `isAsked`.
    void tell(const Database::Report& report, bool isAsked = false);

signals:
    void changed();
    void problem(const QString& message);

private:
    QString m_path;
    QString m_lastError;
    Worker m_writer;
};

/// The side of a DatabaseJob that its work sees.
struct DatabaseRun {
    /// Returns false once a stop is requested.
    Progress progress;
    /// Requested by hurry() and by cancel().
    std::stop_token stop;
};

/// Work on the database, on a thread of its own. Only the latest counts.
template <typename Result>
class DatabaseJob {
public:
    using Work = std::function<void(Database& database, const DatabaseRun& run, Result& result)>;
    /// After a failure, which the service has told, the result is as far as the work had got.
    using Done = std::function<void(const Result& result, bool hasFailed)>;

    /// With `isAsked`, the user waits for it, and hears of every failure.
    DatabaseJob(DatabaseService& service, Database::Access access, bool isAsked)
        : m_service(service), m_access(access), m_isAsked(isAsked)
    {
    }

    void start(const Work& work, const Done& done, const std::function<void(int)>& onProgress = {})
    {
        m_job.start([this, work, done, onProgress, path = m_service.path()](const Job::Run& run) {
            if (!run.isWanted())
                return;
            int reported = 0;
            const Progress progress = [&](int percent) {
                if (onProgress && percent > reported) {
                    reported = percent;
                    run.post([onProgress, percent] { onProgress(percent); });
                }
                return !run.stop().stop_requested();
            };
            Result result{};
            const Database::Report report = Database::use(path, m_access, [&](Database& database) {
                work(database, {progress, run.stop()}, result);
            });
            // Even if the result is no longer wanted: a file may have been set aside.
            m_worker.post([this, report] { m_service.tell(report, m_isAsked); });
            run.finish([done, result, hasFailed = !report.error.isEmpty()] { done(result, hasFailed); });
        });
    }

    void hurry() { m_job.hurry(); }
    void cancel() { m_job.cancel(); }
    bool isRunning() const { return m_job.isRunning(); }

private:
    DatabaseService& m_service;
    Database::Access m_access;
    bool m_isAsked;
    Worker m_worker;
    Job m_job{&m_worker};
};

} // namespace wuzi
