#pragma once

#include <QLockFile>
#include <QStringList>

#include <chrono>

namespace wuzi {

/// Replaces the file as a whole or not at all. Returns the cause of a failure, or an empty string. For a file
/// that the user has named, ask refusalToReplace() first.
QString replaceFile(const QString& path, const QByteArray& bytes);

/// Whether both exist, and are one file. It sees through links, and opens neither on Unix.
bool isSameFile(const QString& one, const QString& other);
/// The absolute path, with the links in it resolved if the file exists.
QString realPathOf(const QString& path);
/// Makes the file's folder again if it has been moved or deleted, for long work that must land somewhere.
void restoreFolderOf(const QString& path);
/// NAME.EXT if no such file exists, or else NAME-2.EXT and so on.
QString unusedPath(const QString& path);

/// Tells whether a file still holds what it did.
QByteArray fingerprintOf(const QByteArray& bytes);

/// Moves a damaged store out of the way, to NAME.damaged-TIME, and never over another file. Returns where it
/// is now, or an empty string if it could not be moved, in which case it must not be written over.
QString setAside(const QString& path);
/// The paths, in order, of the files beside `path` whose names are its own, then `mark`, then anything.
QStringList filesMarked(const QString& path, const QString& mark);
/// Grows each time that any program sets `path` aside.
qsizetype timesSetAside(const QString& path);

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
