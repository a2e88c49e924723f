#pragma once

#include "core/record/formats.h"

#include <QLockFile>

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

/// Replaces the file as a whole or not at all. Returns the cause of a failure, or an empty string.
QString replaceFile(const QString& path, const QByteArray& bytes);

/// Locks for as long as this process lives. LockFailedError means that a living process has the lock; any
/// other error, that none can be written.
QLockFile::LockError takeLock(QLockFile& lock);

/// Writes games that previewWrite() does not refuse, as replaceFile() does. A `stop` in time is a failure.
QString writeRecordFile(const QString& path, const Format& format, const Games& games,
                        const WriteOptions& options = {}, const std::stop_token& stop = {});

} // namespace wuzi
