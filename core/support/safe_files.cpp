#include "core/support/safe_files.h"

#include "core/support/logs.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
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

QString setAside(const QString& path)
{
    const QString kept =
        path + ".damaged-" + QDateTime::currentDateTime().toString("yyyy-MM-dd_HH-mm-ss-zzz");
    return QFile::rename(path, kept) ? kept : QString();
}

StoreLock::State StoreLock::take(std::chrono::milliseconds patience)
{
    if (m_file.isLocked())
        return State::Held;
    QDir().mkpath(QFileInfo(m_file.fileName()).path());
    m_file.setStaleLockTime(0);
    // To clear a dead process's lock, tryLock() must write a file, which a full disk prevents. The removal
    // writes nothing, and the system refuses it while the owner lives.
    if (m_file.tryLock(patience) ||
        (m_file.error() == QLockFile::LockFailedError && m_file.removeStaleLockFile() && m_file.tryLock()))
        return State::Held;
    return m_file.error() == QLockFile::LockFailedError ? State::Busy : State::Unwritable;
}

} // namespace wuzi
