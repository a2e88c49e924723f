#include "core/practice/progress_json.h"

#include "core/record/record_file.h"
#include "core/support/safe_files.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>

namespace wuzi {

ProgressJson::Contents ProgressJson::read(const QString& path, int format,
                                          const std::function<bool(const QJsonObject&)>& isWhole)
{
    if (!QFileInfo::exists(path))
        return {};
    const FileContents file = readFileContents(path);
    if (!file.error.isEmpty())
        return {{}, tr("Your puzzle progress cannot be read: %1").arg(file.error), false};

    const QJsonObject json = QJsonDocument::fromJson(file.bytes).object();
    if (json["formatVersion"].toInt() > format)
        return {{},
                tr("Your puzzle progress is from a later version of Wuzi, so this one does not add to it."),
                false};
    if (json["formatVersion"] == format && isWhole(json))
        return {json};

    const QString aside = path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-hhmmss");
    const bool isMoved = QFile::rename(path, aside);
    return {{},
            tr("Your puzzle progress is damaged. It is kept as %1.")
                .arg(QDir::toNativeSeparators(isMoved ? aside : path)),
            isMoved};
}

QString ProgressJson::write(const QString& path, int format, QJsonObject json)
{
    json["formatVersion"] = format;
    QFileInfo(path).dir().mkpath(".");
    const QString error = replaceFile(path, QJsonDocument(json).toJson());
    return error.isEmpty() ? error : tr("Your puzzle progress could not be saved: %1").arg(error);
}

} // namespace wuzi
