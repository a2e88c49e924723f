#include "core/support/safe_files.h"

#include "core/support/logs.h"

#include <QCryptographicHash>
#include <QSaveFile>

namespace wuzi {
namespace {

bool writeWhole(QSaveFile& file, QByteArrayView bytes)
{
    // A write that fills the disk is short, and names no cause. The next one does.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

} // namespace

QString replaceFile(const QString& path, const QByteArray& bytes)
{
    // Unbuffered, because in Qt 6.4 commit() overlooks a full disk when it writes the last of its buffer.
    QSaveFile file(path);
    const bool isWritten =
        file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeWhole(file, bytes) && file.commit();
    QString error = isWritten ? QString() : file.errorString();
    qCDebug(filesLog) << "writing" << bytes.size() << "bytes to" << path << (isWritten ? "done" : error);
    return error;
}

QByteArray fingerprintOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

QLockFile::LockError takeLock(QLockFile& lock)
{
    lock.setStaleLockTime(0);
    if (!lock.isLocked())
        lock.tryLock();
    // To clear a dead process's lock, tryLock() must write a file, which a full disk prevents. This removal
    // writes nothing, and the system refuses it while the owner lives.
    if (!lock.isLocked() && lock.error() == QLockFile::LockFailedError) {
        const bool wasStale = lock.removeStaleLockFile();
        if (wasStale)
            lock.tryLock();
    }
    return lock.isLocked() ? QLockFile::NoError : lock.error();
}

} // namespace wuzi
