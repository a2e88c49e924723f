#pragma once

#include <QLockFile>

#include <chrono>

namespace wuzi {

/// Replaces the file as a whole or not at all. Returns the cause of a failure, or an empty string.
QString replaceFile(const QString& path, const QByteArray& bytes);

/// Tells whether a file still holds what it did.
QByteArray fingerprintOf(const QByteArray& bytes);

/// Moves a damaged store out of the way, to NAME.damaged-TIME, and never over another file. Returns where it
/// is now, or an empty string if it could not be moved, in which case it must not be written over.
QString setAside(const QString& path);

/// Keeps other running copies away from one store, for as long as this object and its process live.
class StoreLock {
public:
    enum class State : std::uint8_t {
        Held,
        /// A living process has it.
        Busy,
        /// The disk is full or read-only. The store can still be read.
        Unwritable
    };

    /// The lock is the file `path` + ".lock".
    explicit StoreLock(const QString& path) : m_file(path + ".lock") {}

    /// Waits at most `patience` for another process. It does nothing if the lock is already held.
    State take(std::chrono::milliseconds patience = {});

private:
    QLockFile m_file;
};

} // namespace wuzi
