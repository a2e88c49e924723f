#include "core/database/database_service.h"

#include "core/database/waiting_findings.h"

namespace wuzi {

DatabaseService::DatabaseService(const QString& path) : m_path(path), m_reserved(path)
{
    // A look-up must not wait behind an import and the analysis of a branch.
    constexpr int mostAtOnce = 8;
    m_threads.setMaxThreadCount(mostAtOnce);
}

void DatabaseService::setPath(const QString& path)
{
    m_path = QFileInfo(path).absoluteFilePath();
    m_reserved.emplace(m_path);
    emit changed();
}

void DatabaseService::keep(const Discovery& discovery)
{
    if (discovery.moves.empty())
        return;
    m_writer.start([this, discovery, path = m_path] {
        m_writer.post([this, report = keepOrLeaveWaiting(path, discovery)] {
            tell(report, false);
            if (report.error.isEmpty())
                emit changed();
        });
    });
}

bool DatabaseService::perform(const QString& path, Use use, const std::stop_token& stop,
                              const std::function<void(Database&)>& work)
{
    const bool writes = use == Use::Write || use == Use::AskedWrite;
    const auto isHurried = [&] { return m_isClosing || stop.stop_requested(); };
    const bool isAsked = use == Use::AskedRead || use == Use::AskedWrite;
    if (isAsked)
        m_isMigrationDeclined = false;
    // A migration outlasts the look-up that began it, or every move would begin it again.
    std::optional<int> shown;
    const auto migration = [&](int percent) {
        if (m_isClosing || m_isMigrationDeclined)
            return false;
        if (!shown)
            m_writer.post([this] { countMigrating(1); });
        else if (percent > *shown)
            m_writer.post([this, percent] { emit migrationProgressed(percent); });
        shown = std::max(percent, shown.value_or(0));
        return true;
    };
    const auto endMigration = [&] {
        if (std::exchange(shown, std::nullopt))
            m_writer.post([this] { countMigrating(-1); });
    };
    Database::Report report = Database::use(path, writes ? Database::Access::Write : Database::Access::Read,
                                            [&](Database& database) {
                                                endMigration();
                                                work(database);
                                            },
                                            {.isHurried = isHurried, .migration = migration});
    endMigration();
    const bool isFinished = report.error.isEmpty();
    // To give up a wait that the user has cancelled is no failure to tell of.
    if (report.isBusy && isHurried())
        report.error.clear();
    // Told even if the result is no longer wanted, since a file may have been set aside.
    m_writer.post([this, report, isAsked] { tell(report, isAsked); });
    return isFinished;
}

void DatabaseService::countMigrating(int change)
{
    m_migrating += change;
    if (m_migrating == 0)
        emit migrationEnded();
    else if (m_migrating == change)
        emit migrationBegan();
}

void DatabaseService::tell(const Database::Report& report, bool isAsked)
{
    if (!report.notice.isEmpty())
        emit problem(report.notice);
    if (report.error.isEmpty() || (report.error == m_lastError && !isAsked))
        return;
    m_lastError = report.error;
    emit problem(report.error);
}

} // namespace wuzi
