#include "core/workspace/workspace.h"

#include "core/support/safe_files.h"
#include "core/workspace/old_autosaves.h"

#include <QSettings>
#include <QStandardPaths>

namespace wuzi {

Workspace::Workspace(QSettings& settings, const QDir& dataFolder, bool isOnlyRead)
    : m_settings(settings), m_dataFolder(dataFolder), m_database(Database::pathIn(dataFolder))
{
    if (isOnlyRead)
        return;
    // QSettings waits for its lock on this thread. On a full disk it would wait for ever for one that a
    // killed program has left.
    if (QFile::exists(settings.fileName() + ".lock"))
        StoreLock(settings.fileName()).take();
    m_notices = OldAutosaves(*this).migrate();
}

QDir Workspace::defaultDataFolder()
{
#ifdef Q_OS_WIN
    // Qt follows this variable on other systems by itself.
    if (const QString folder = qEnvironmentVariable("XDG_DATA_HOME"); !folder.isEmpty())
        return QDir(folder).filePath("wuzi");
#endif
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).filePath("wuzi");
}

} // namespace wuzi
