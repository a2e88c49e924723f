#include "core/play/autosave_slot.h"

#include "core/record/record_file.h"

namespace wuzi {

QString AutosaveSlot::takeNewest()
{
    for (const QString& name : m_folder.entryList({"game-*.sgf"}, QDir::Files, QDir::Time)) {
        const StoreLock::State error = lock(m_folder.filePath(name));
        if (error != StoreLock::State::Busy)
            return m_path;
    }
    return {};
}

QString AutosaveSlot::pathForWriting()
{
    if (m_lock && !m_path.isEmpty() && m_lock->take() == StoreLock::State::Held && m_folder.exists())
        return m_path;

    QDir().mkpath(m_folder.path());
    auto error = m_path.isEmpty() ? StoreLock::State::Busy : lock(m_path);
    for (int number = 1; error == StoreLock::State::Busy; ++number) {
        const QString path = m_folder.filePath(QString("game-%1.sgf").arg(number));
        if (!QFile::exists(path))
            error = lock(path);
    }
    return error == StoreLock::State::Held ? m_path : QString();
}

StoreLock::State AutosaveSlot::lock(const QString& path)
{
    m_lock = std::make_unique<StoreLock>(path);
    const auto error = m_lock->take();
    m_path = error == StoreLock::State::Busy ? QString() : path;
    return error;
}

} // namespace wuzi
