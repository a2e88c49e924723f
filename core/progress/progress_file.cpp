#include "core/progress/progress_file.h"

#include "core/record/record_file.h"
#include "core/support/safe_files.h"

#include <QDir>
#include <QJsonDocument>

namespace wuzi {
namespace {

/// Another copy holds the lock only while it reads and writes one small file.
constexpr std::chrono::seconds lockPatience{2};

} // namespace

ProgressJson::Access ProgressJson::read(const QString& path, const Format& format)
{
    // Taking the lock would make the folder, which reading should not.
    if (!QFileInfo::exists(path))
        return {};
    StoreLock lock(path);
    return load(path, format, lock.take(lockPatience) == StoreLock::State::Held);
}

ProgressJson::Access ProgressJson::update(const QString& path, const Format& format,
                                          const std::function<QJsonObject(const QJsonObject&)>& change)
{
    const auto notSaved = [](const QString& cause) {
        return Access{{}, tr("Your puzzle progress could not be saved: %1").arg(cause), true};
    };
    StoreLock lock(path);
    if (const StoreLock::State state = lock.take(lockPatience); state != StoreLock::State::Held)
        return notSaved(state == StoreLock::State::Busy ? tr("Another copy of Wuzi is using the file")
                                                        : tr("The disk is full or read-only"));
    Access stored = load(path, format, true);
    if (stored.isBarred)
        return stored;
    QJsonObject json = change(stored.json);
    json["formatVersion"] = format.version;
    const QString error = replaceFile(path, QJsonDocument(json).toJson());
    return error.isEmpty() ? stored : notSaved(error);
}

ProgressJson::Access ProgressJson::load(const QString& path, const Format& format, bool holdsLock)
{
    if (!QFileInfo::exists(path))
        return {};
    const FileContents file = readFileContents(path);
    if (!file.error.isEmpty())
        return {{}, tr("Your puzzle progress cannot be read: %1").arg(file.error), true};

    const QJsonObject json = QJsonDocument::fromJson(file.bytes).object();
    if (json["formatVersion"].toInt() > format.version)
        return {{},
                tr("Your puzzle progress is from a later version of Wuzi, so this one does not add to it."),
                true};
    if (json["formatVersion"] == format.version && format.isWhole(json))
        return {json};

    const QString aside = holdsLock ? setAside(path) : QString();
    return {{},
            tr("Your puzzle progress is damaged. It is kept as %1.")
                .arg(QDir::toNativeSeparators(aside.isEmpty() ? path : aside)),
            aside.isEmpty()};
}

} // namespace wuzi
