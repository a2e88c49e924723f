#include "core/record/record_file.h"

#include "core/record/formats/reader.h"
#include "core/support/logs.h"
#include "core/support/reserved_file.h"

#include <QFile>
#include <QFileInfo>

namespace wuzi {

FileContents readFileContents(const QString& path, const RecordLimits& limits)
{
    if (QFileInfo(path).isDir())
        return {.error = Reader::tr("This is a folder, not a file.")};
    qCDebug(filesLog) << "reading" << path;
    QFile file(path);
    if (const QString error = openToRead(file); !error.isEmpty())
        return {.error = file.exists() ? error : Reader::tr("There is no such file.")};
    // A pipe has no size, so the limit is checked while reading as well.
    constexpr qsizetype chunkLength = 1 << 20;
    QByteArray bytes;
    bytes.reserve(std::min<qsizetype>(file.size(), limits.bytes));
    while (std::max<qsizetype>(file.size(), bytes.size()) <= limits.bytes) {
        const QByteArray chunk = file.read(chunkLength);
        if (chunk.isEmpty())
            return {bytes, file.error() == QFile::NoError ? QString() : file.errorString()};
        bytes += chunk;
    }
    return {.error = Reader::tooLarge(limits)};
}

ReadResult readRecordFile(const QString& path, const ReadOptions& options)
{
    const FileContents contents = readFileContents(path, options.limits);
    return contents.error.isEmpty() ? readRecords(contents.bytes, path, options)
                                    : ReadResult{.error = contents.error};
}

QString writeRecordFile(const QString& path, const Format& format, const Games& games,
                        const WriteOptions& options, const std::stop_token& stop)
{
    const QByteArray bytes = stop.stop_requested() ? QByteArray() : format.write(games, options);
    if (stop.stop_requested())
        return Reader::tr("Saving was cancelled.");
    // A file that could not be opened again would be no record at all.
    return bytes.size() > RecordLimits{}.bytes ? Reader::tooLarge({}) : replaceFile(path, bytes);
}

} // namespace wuzi
