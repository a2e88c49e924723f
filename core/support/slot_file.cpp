#include "core/support/slot_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace wuzi {

std::optional<QJsonObject> SlotFile::take(const std::function<bool(const QJsonObject&)>& isWanted)
{
    for (const QFileInfo& entry : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        auto lock = std::make_unique<StoreLock>(entry.filePath());
        QFile file(entry.filePath());
        if (lock->take() == StoreLock::State::Busy || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonDocument json = QJsonDocument::fromJson(file.readAll());
        file.close();
        if (!json.isObject()) {
            setAside(entry.filePath());
        } else if (isWanted(json.object())) {
            m_path = entry.filePath();
            m_lock = std::move(lock);
            return json.object();
        }
    }
    return std::nullopt;
}

QString SlotFile::write(const QJsonObject& json)
{
    if (!m_lock) {
        m_path = QDir(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json");
        m_lock = std::make_unique<StoreLock>(m_path);
    }
    QDir().mkpath(m_folder);
    m_lock->take();
    return replaceFile(m_path, QJsonDocument(json).toJson());
}

void SlotFile::release()
{
    m_path.clear();
    m_lock.reset();
}

void SlotFile::remove()
{
    if (m_lock)
        QFile::remove(m_path);
    release();
}

} // namespace wuzi
