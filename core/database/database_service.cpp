#include "core/database/database_service.h"

#include "core/database/backing_up.h"

namespace wuzi {

DatabaseService::DatabaseService(QString path) : m_path(std::move(path))
{
    // A look-up must not wait behind an import and the analysis of a branch.
    constexpr int mostAtOnce = 8;
    m_threads.setMaxThreadCount(mostAtOnce);
}

void DatabaseService::setPath(const QString& path)
{
    m_path = QFileInfo(path).absoluteFilePath();
    emit changed();
}

void DatabaseService::keep(const Discovery& discovery)
{
    if (discovery.moves.empty())
        return;
    m_writer.start([this, discovery, path = m_path] {
        if (perform(path, Use::Write, [&](Database& database) { keepDiscovery(database, discovery); }))
            m_writer.post([this] { emit changed(); });
    });
}

bool DatabaseService::perform(const QString& path, Use use, const std::function<void(Database&)>& work)
{
    const bool writes = use == Use::Write || use == Use::AskedWrite;
    const Database::Report report =
        Database::use(path, writes ? Database::Access::Write : Database::Access::Read, work);
    // Told even if the result is no longer wanted, since a file may have been set aside.
    m_writer.post([this, report, use] { tell(report, use == Use::AskedRead || use == Use::AskedWrite); });
    return report.error.isEmpty();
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
