#pragma once

#include "core/record/record_file.h"

#include <QDirIterator>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace wuzi::test {

/// Returns the file's path.
inline QString putFile(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes)
{
    QString path = QDir(folder.path()).filePath(name);
    if (const QString error = replaceFile(path, bytes); !error.isEmpty())
        qFatal("Cannot write %s: %s", qPrintable(name), qPrintable(error));
    return path;
}

inline QByteArray bytesOf(const QString& path)
{
    return readFileContents(path).bytes;
}

/// Copies what a program that was killed now would leave behind: its files, with no living owner of its
/// locks.
inline void copyAsIfKilled(const QTemporaryDir& from, const QTemporaryDir& to)
{
    for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString copy = to.filePath(QDir(from.path()).relativeFilePath(files.next()));
        QDir().mkpath(QFileInfo(copy).path());
        if (!copy.endsWith(".lock"))
            QFile::copy(files.filePath(), copy);
    }
}

#ifdef Q_OS_UNIX
/// While it lives, this process can write only a few bytes to each file.
class FullDisk {
public:
    static constexpr bool isPossible = true;

    FullDisk() : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit tiny{8, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handler)(int);
    rlimit m_before{};
};
#else
/// Windows has no limit on the files of one process.
struct [[maybe_unused]] FullDisk {
    static constexpr bool isPossible = false;
};
#endif

} // namespace wuzi::test
