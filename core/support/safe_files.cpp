#include "core/support/safe_files.h"

#include "core/support/logs.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QDirIterator>
#include <QSaveFile>
#include <QThread>

#include <filesystem>
#include <functional>
#include <thread>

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

/// On Windows, a virus scanner or an indexer holds a file for a moment after each change. Calls `isSettled`
/// until it returns true, for at most half a second.
void outwaitOtherPrograms(const std::function<bool()>& isSettled)
{
    constexpr int mostTries = 5;
    constexpr std::chrono::milliseconds pause{100};
    const QDeadlineTimer lastStart((mostTries - 1) * pause);
    while (!isSettled() && !lastStart.hasExpired())
        std::this_thread::sleep_for(pause);
}

constexpr const char* damagedMark = ".damaged-";

} // namespace

QString replaceFile(const QString& path, const QByteArray& bytes)
{
    QString error;
    outwaitOtherPrograms([&] {
        // Unbuffered, because in Qt 6.4 commit() overlooks a full disk when it writes the last of its buffer.
        QSaveFile file(path);
        const bool isOpen = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
        const bool isDiskFull = isOpen && !writeWhole(file, bytes);
        const bool isWritten = isOpen && !isDiskFull && file.commit();
        const bool mayBeHeld = !isWritten && !isDiskFull && QFileInfo::exists(path);
        error = isWritten ? QString() : file.errorString();
        qCDebug(filesLog) << "writing" << bytes.size() << "bytes to" << path << (isWritten ? "done" : error);
        return !mayBeHeld;
    });
    return error;
}

bool isSameFile(const QString& one, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(one.toStdU16String(), other.toStdU16String(), missing);
}

QString realPathOf(const QString& path)
{
    const QFileInfo file(path);
    const QString real = file.canonicalFilePath();
    return real.isEmpty() ? file.absoluteFilePath() : real;
}

void restoreFolderOf(const QString& path)
{
    QDir().mkpath(QFileInfo(path).path());
}

QString unusedPath(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix();
    const qsizetype endOfName = path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1);
    QString unused = path;
    for (int number = 2; QFileInfo::exists(unused); ++number)
        unused = QString(path).insert(endOfName, QString("-%1").arg(number));
    return unused;
}

QByteArray fingerprintOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

QString setAside(const QString& path)
{
    const QString kept =
        path + damagedMark + QDateTime::currentDateTime().toString("yyyy-MM-dd_HH-mm-ss-zzz");
    bool isMoved = false;
    outwaitOtherPrograms([&] {
        isMoved = QFile::rename(path, kept);
        return isMoved || !QFile::exists(path);
    });
    return isMoved ? kept : QString();
}

QStringList filesMarked(const QString& path, const QString& mark)
{
    // A name filter would take the brackets in a file's name for a pattern.
    const QFileInfo file(path);
    const QString start = file.fileName() + mark;
    QStringList found;
    for (QDirIterator each(file.path(), QDir::Files | QDir::Hidden); each.hasNext();) {
        each.next();
        if (each.fileName().startsWith(start))
            found << each.filePath();
    }
    found.sort();
    return found;
}

qsizetype timesSetAside(const QString& path)
{
    return filesMarked(path, damagedMark).size();
}

StoreLock::State StoreLock::take(std::chrono::milliseconds patience)
{
    if (m_file.isLocked())
        return State::Held;
    QDir().mkpath(QFileInfo(m_file.fileName()).path());
    m_file.setStaleLockTime(0);
    if (m_file.tryLock(patience))
        return State::Held;
    // A lock that is still empty was left by a kill, or another process is taking it at this moment.
    if (const QFileInfo found(m_file.fileName()); found.exists() && found.size() == 0)
        QThread::msleep(100);
    // To clear a dead process's lock, tryLock() must write a file, which a full disk prevents. The removal
    // writes nothing, and the system refuses it while the owner lives.
    if (m_file.error() == QLockFile::LockFailedError && m_file.removeStaleLockFile() && m_file.tryLock())
        return State::Held;
    return m_file.error() == QLockFile::LockFailedError ? State::Busy : State::Unwritable;
}

} // namespace wuzi
