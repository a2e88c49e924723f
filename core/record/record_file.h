#pragma once

#include "core/record/formats.h"

namespace wuzi {

struct FileContents {
    QByteArray bytes{};
    QString error{};
};

/// A file over the size limit is refused unread.
FileContents readFileContents(const QString& path, const RecordLimits& limits = {});

/// Reads a file in any format.
ReadResult readRecordFile(const QString& path, const ReadOptions& options = {});

/// Replaces the file as a whole or not at all. Returns the cause of a failure, or an empty string.
QString replaceFile(const QString& path, const QByteArray& bytes);

/// Writes games that previewWrite() does not refuse, as replaceFile() does.
QString writeRecordFile(const QString& path, const Format& format, const Games& games,
                        const WriteOptions& options = {});

} // namespace wuzi
