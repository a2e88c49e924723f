#include "core/play/autosave_slot.h"

#include "core/record/record_file.h"

namespace wuzi {

QString AutosaveSlot::takeNewest()
{
    for (const QString& name : m_folder.entryList({"game-*.sgf"}, QDir::Files, QDir::Time)) {
        const QLockFile::LockError error = lock(m_folder.filePath(name));
        if (error != QLockFile::LockFailedError)
            return m_path;
    }
    return {};
}

QString AutosaveSlot::pathForWriting()
{
    if (m_lock && m_lock->isLocked() && m_folder.exists())
        return m_path;

    QDir().mkpath(m_folder.path());
    auto error = m_path.isEmpty() ? QLockFile::LockFailedError : lock(m_path);
    for (int number = 1; error == QLockFile::LockFailedError; ++number) {
        const QString path = m_folder.filePath(QString("game-%1.sgf").arg(number));
        if (!QFile::exists(path))
            error = lock(path);
    }
    return error == QLockFile::NoError ? m_path : QString();
}

QLockFile::LockError AutosaveSlot::lock(const QString& path)
{
    m_lock = std::make_unique<QLockFile>(path + ".lock");
    const auto error = takeLock(*m_lock);
    m_path = error == QLockFile::LockFailedError ? QString() : path;
    return error;
}

} // namespace wuzi
