#include "core/library/resume_point.h"

namespace wuzi {
namespace {

constexpr int resumeFormatVersion = 1;

} // namespace

SlotFile ResumePoint::fileOf(const QDir& dataFolder, const QString& person)
{
    return SlotFile(dataFolder.absoluteFilePath("playing/" + QFileInfo(person).fileName()));
}

std::optional<ResumePoint> ResumePoint::take(SlotFile& file, const GameId& preferred)
{
    const auto isReadable = [](const QJsonObject& each) {
        return each["formatVersion"] == resumeFormatVersion;
    };
    std::optional<QJsonObject> json;
    if (!preferred.isNull())
        json = file.take(
            [&](const QJsonObject& each) { return isReadable(each) && each["game"] == preferred.name; });
    if (!json)
        json = file.take(isReadable);
    if (!json)
        return std::nullopt;
    const auto placeAt = [&](const char* key) {
        return json->contains(key) ? std::optional(RecordPlace::fromJson((*json)[key].toObject()))
                                   : std::nullopt;
    };
    return ResumePoint{
        {(*json)["game"].toString()},    (*json)["unplayed"].toString(), placeAt("undone"), placeAt("shown"),
        (*json)["savedCopy"].toObject(), (*json)["wasOwn"].toBool()};
}

QString ResumePoint::writeTo(SlotFile& file) const
{
    QJsonObject json{{"formatVersion", resumeFormatVersion},
                     {"game", game.name},
                     {"unplayed", unplayed},
                     {"savedCopy", savedCopy},
                     {"wasOwn", wasOwn}};
    if (undone)
        json["undone"] = undone->toJson();
    if (shown)
        json["shown"] = shown->toJson();
    return file.write(json);
}

} // namespace wuzi
