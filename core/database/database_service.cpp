#include "core/database/database_service.h"

#include "core/database/backing_up.h"

namespace wuzi {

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
        const Database::Report report = Database::use(
            path, Database::Access::Write, [&](Database& database) { keepDiscovery(database, discovery); });
        m_writer.post([this, report] {
            tell(report);
            if (report.error.isEmpty())
                emit changed();
        });
    });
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
