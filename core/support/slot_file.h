#pragma once

#include "core/support/safe_files.h"

#include <QJsonObject>

#include <functional>
#include <memory>
#include <optional>

namespace wuzi {

/// A JSON file that belongs to one running copy, in a folder where other copies keep theirs. The next copy to
/// start can take over one that is no longer held. Use it on one thread at a time.
class SlotFile {
public:
    explicit SlotFile(QString folder) : m_folder(std::move(folder)) {}

    /// Takes the newest file that `isWanted` and that no running copy holds. Damaged files are set aside.
    std::optional<QJsonObject> take(const std::function<bool(const QJsonObject&)>& isWanted);
    /// Begins a new file unless one has been taken. Returns the cause of a failure, or an empty string.
    QString write(const QJsonObject& json);
    /// The next write() begins a new file.
    void release();
    void remove();
    /// Empty while it holds none.
    const QString& path() const { return m_path; }

private:
    QString m_folder;
    QString m_path;
    std::unique_ptr<StoreLock> m_lock;
};

} // namespace wuzi
