#include "core/support/reserved_file.h"

#include "core/support/safe_files.h"

#include <QCoreApplication>
#include <QFile>

#include <mutex>

namespace wuzi {
namespace {

struct Reservations {
    std::mutex mutex;
    /// A path is here once for each ReservedFile that has it.
    QStringList paths;
};

Reservations& reservations()
{
    static Reservations all;
    return all;
}

} // namespace

ReservedFile::ReservedFile(QString path) : m_path(std::move(path))
{
    const std::scoped_lock lock(reservations().mutex);
    reservations().paths << m_path;
}

ReservedFile::~ReservedFile()
{
    const std::scoped_lock lock(reservations().mutex);
    reservations().paths.removeOne(m_path);
}

QString ReservedFile::refusalOf(const QString& path)
{
    std::unique_lock lock(reservations().mutex);
    QStringList databases = reservations().paths;
    lock.unlock();
    databases.removeDuplicates();
    for (const QString& database : std::as_const(databases)) {
        // SQLite keeps its companions beside the file that a link leads to.
        const QString real = realPathOf(database);
        if (isSameFile(path, real) || isSameFile(path, real + "-wal") || isSameFile(path, real + "-shm"))
            return QCoreApplication::translate("wuzi::Files",
                                               "It is the database in use, and is left alone.");
    }
    return {};
}

QString openToRead(QFile& file)
{
    if (QString refusal = ReservedFile::refusalOf(file.fileName()); !refusal.isEmpty())
        return refusal;
    return file.open(QIODevice::ReadOnly) ? QString() : file.errorString();
}

} // namespace wuzi
