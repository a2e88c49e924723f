#pragma once

#include <QLockFile>

namespace wuzi {

/// Replaces the file as a whole or not at all. Returns the cause of a failure, or an empty string.
QString replaceFile(const QString& path, const QByteArray& bytes);

/// Tells whether a file still holds what it did.
QByteArray fingerprintOf(const QByteArray& bytes);

/// Locks for as long as this process lives. LockFailedError means that a living process has the lock; any
/// other error, that none can be written.
QLockFile::LockError takeLock(QLockFile& lock);

} // namespace wuzi
