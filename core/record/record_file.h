#pragma once

#include "core/record/formats.h"
#include "core/support/safe_files.h"

#include <stop_token>

namespace wuzi {

struct FileContents {
    QByteArray bytes{};
    QString error{};
};

/// A file over the size limit is refused unread.
FileContents readFileContents(const QString& path, const RecordLimits& limits = {});

/// Reads a file in any format.
ReadResult readRecordFile(const QString& path, const ReadOptions& options = {});

/// Writes games that previewWrite() does not refuse, as replaceFile() does. A `stop` in time is a failure.
QString writeRecordFile(const QString& path, const Format& format, const Games& games,
                        const WriteOptions& options = {}, const std::stop_token& stop = {});

} // namespace wuzi
