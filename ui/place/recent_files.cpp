#include "ui/place/recent_files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSettings>

namespace wuzi {
namespace {

constexpr const char* recentFilesKey = "records/recent";
constexpr const char* libraryEncodingKey = "records/libraryEncoding";
constexpr qsizetype maxRecentFiles = 9;

} // namespace

QList<RecordSource> RecentFiles::all() const
{
    QList<RecordSource> sources;
    for (const QString& entry : m_settings.value(recentFilesKey).toStringList().mid(0, maxRecentFiles))
        sources << RecordSource::fromJson(QJsonDocument::fromJson(entry.toUtf8()).object());
    return sources;
}

void RecentFiles::add(const RecordSource& source)
{
    if (source.path.isEmpty())
        return;
    QList<RecordSource> sources = all();
    sources.removeIf([&](const RecordSource& other) { return other.path == source.path; });
    sources.prepend(source);
    QStringList entries;
    for (const RecordSource& entry : sources.mid(0, maxRecentFiles))
        entries << QJsonDocument(entry.toJson()).toJson(QJsonDocument::Compact);
    m_settings.setValue(recentFilesKey, entries);
}

RecordSource RecentFiles::sourceFor(const QString& path) const
{
    RecordSource source = RecordSource::of(path);
    for (const RecordSource& recent : all()) {
        if (recent.path == source.path)
            source = recent;
    }
    if (isLibrary(path) && source.encoding.isEmpty())
        source.encoding = m_settings.value(libraryEncodingKey).toString().toLatin1();
    return source;
}

void RecentFiles::setLibraryEncoding(const QByteArray& encoding)
{
    m_settings.setValue(libraryEncodingKey, QString(encoding));
}

QString RecentFiles::folder() const
{
    return QFileInfo(all().value(0).path).path();
}

} // namespace wuzi
