#include "core/database/database.h"

#include "core/database/finding_store.h"
#include "core/database/finding_tables.h"
#include "core/database/game_tables.h"
#include "core/database/sql.h"
#include "core/database/waiting_findings.h"
#include "core/support/logs.h"
#include "core/support/reserved_file.h"
#include "core/support/safe_files.h"

#include <QLocale>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QUrl>
#include <QUuid>

#include <thread>

namespace wuzi {
namespace {

/// "Wuzi", in SQLite's header.
constexpr int applicationId = 0x57757a69;

[[noreturn]] void refuse(const QString& cause)
{
    throw DatabaseError(DatabaseError::Kind::Other, cause);
}

constexpr std::array companionSuffixes{"-wal", "-shm"};

void removeWithCompanions(const QString& path)
{
    QFile::remove(path);
    for (const char* suffix : companionSuffixes)
        QFile::remove(path + suffix);
}

void moveCompanions(const QString& from, const QString& to)
{
    for (const char* suffix : companionSuffixes)
        QFile::rename(from + suffix, to + suffix);
}

} // namespace

Database::Report Database::use(const QString& path, Access access, const std::function<void(Database&)>& work,
                               const LockPatience& patience)
{
    const QString file = path.isEmpty() ? path : realPathOf(path);
    const ReservedFile reserved(file);
    Report report;
    // False if the file was set aside meanwhile, by this call or by another, so that the work must begin
    // again.
    const auto attempt = [&] {
        Database(file, patience).awaitRescue();
        const qsizetype times = timesSetAside(file);
        const auto isSameDatabase = [&] { return timesSetAside(file) == times; };
        bool isWithoutLocks = false;
        try {
            Database database(file, patience);
            const auto noteLocks = qScopeGuard([&] { isWithoutLocks = database.m_isWithoutLocks; });
            database.open(access);
            if (!isSameDatabase())
                return false;
            work(database);
            return access != Access::Write || isSameDatabase();
        } catch (const DatabaseError& error) {
            if (!isSameDatabase())
                return false;
            if (error.kind() != DatabaseError::Kind::Damaged || !report.notice.isEmpty())
                throw;
        }
        // Without locks, another program's write can look like damage.
        if (isWithoutLocks)
            refuse(tr("It seems damaged, and cannot be rescued while the disk is full or read-only."));
        Database damaged(file, patience);
        if (access == Access::Inspect) {
            damaged.openDamaged();
            refuse(tr("It is damaged. A command that writes to it, such as import, rescues its findings."));
        }
        report.notice = damaged.rescue(times);
        return false;
    };
    try {
        while (!attempt()) {
        }
    } catch (const DatabaseError& error) {
        qCDebug(filesLog) << path << error.what();
        report.error =
            tr("The database “%1” cannot be used: %2").arg(QFileInfo(path).fileName(), error.what());
        report.isBusy = error.kind() == DatabaseError::Kind::Busy;
    }
    return report;
}

Database::Database(QString path, LockPatience patience)
    : m_name(QUuid::createUuid().toString()), m_path(std::move(path)), m_patience(std::move(patience))
{
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_name);
}

void Database::outwait(const std::function<bool()>& isDone) const
{
    const auto start = std::chrono::steady_clock::now();
    while (!isDone()) {
        const auto waited = std::chrono::steady_clock::now() - start;
        if (waited >= m_patience.time || (waited >= LockPatience::moment && isHurried()))
            throw DatabaseError(DatabaseError::Kind::Busy, tr("Another program is holding it."));
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
}

void Database::take(StoreLock& lock) const
{
    outwait([&] {
        const StoreLock::State state = lock.take();
        if (state == StoreLock::State::Unwritable)
            refuse(tr("The disk is full or read-only."));
        return state == StoreLock::State::Held;
    });
}

void Database::awaitRescue() const
{
    outwait([this] {
        return !QFile::exists(m_path + ".lock") || StoreLock(m_path).take() != StoreLock::State::Busy;
    });
}

void Database::open(Access access)
{
    const QFileInfo file(m_path);
    if (m_path.isEmpty() || (access == Access::Inspect && !file.exists()))
        refuse(tr("There is no such file."));
    if (file.isDir())
        refuse(tr("It is a folder."));
    // SQLite would take a file of one byte for an empty one, and write over it.
    if (file.size() == 1)
        throw DatabaseError(DatabaseError::Kind::Damaged, tr("It is not one of Wuzi’s databases."));
    // SQLite gives these the rights that the file had when they were made, and it may have been read-only
    // then.
    for (const char* suffix : companionSuffixes) {
        if (const QFileInfo companion(m_path + suffix);
            file.isWritable() && companion.exists() && !companion.isWritable())
            QFile::setPermissions(companion.filePath(), file.permissions());
    }
    if (access == Access::Write)
        file.dir().mkpath(".");
    else if (!file.exists())
        m_isOnDisk = false;
    if (m_isOnDisk)
        connectToFile();
    if (!m_isOnDisk || (access != Access::Write && isBlank())) {
        m_isOnDisk = false;
        connectTo(":memory:");
        return createTables();
    }
    if (isBlank()) {
        // Two programs must not choose the kind of the journal at once.
        StoreLock lock(m_path);
        take(lock);
        if (isBlank())
            createTables();
    }
    checkFormat();
    // With a write-ahead log, this still keeps the file whole through a power cut.
    execute(*this, "PRAGMA synchronous = NORMAL");
    if (numberFrom(*this, "PRAGMA user_version") < formatVersion)
        bringUpToDate(access);
    if (!m_isCopy && !m_isWithoutLocks) {
        // The work itself may need no lock, so it must not wait for one here.
        const auto time = std::exchange(m_patience.time, {});
        takeInWaitingFindings(*this);
        m_patience.time = time;
    }
    execute(*this, access == Access::Write ? "PRAGMA cache_size = -65536" : "BEGIN");
}

void Database::connectToFile()
{
    try {
        connectTo(m_path);
        numberFrom(*this, "PRAGMA schema_version");
    } catch (const DatabaseError& error) {
        if (error.kind() != DatabaseError::Kind::Unwritable || QFileInfo(m_path).size() == 0)
            throw;
        m_isWithoutLocks = true;
        connectTo(nameWithoutLocks());
        // This keeps the index of the log in memory.
        execute(*this, "PRAGMA locking_mode = EXCLUSIVE");
    }
}

QString Database::nameWithoutLocks() const
{
    const QString name = QUrl::fromLocalFile(m_path).toString(QUrl::FullyEncoded);
    // An immutable file is read without its log, which a kill may have left with the latest writes.
    if (QFileInfo(m_path + "-wal").size() == 0)
        return name + "?mode=ro&immutable=1";
    return name + "?mode=ro&vfs=" + (QSysInfo::kernelType() == u"winnt" ? "win32-none" : "unix-none");
}

void Database::checkFormat() const
{
    if (numberFrom(*this, "PRAGMA application_id") != applicationId)
        refuse(tr("It belongs to another program, and is left alone."));
    if (numberFrom(*this, "PRAGMA user_version") > formatVersion)
        refuse(tr("It is from a newer version of Wuzi, and is left alone."));
}

void Database::connectTo(const QString& path)
{
    QSqlDatabase::removeDatabase(m_name);
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_name);
    connection.setDatabaseName(path);
    // SQLite's own wait cannot be cut short, so outwait() does the waiting.
    connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=0;QSQLITE_OPEN_URI");
    const bool isOpen = connection.open();
    if (!isOpen)
        throw errorFrom(connection.lastError());
}

bool Database::isBlank() const
{
    return numberFrom(*this, "SELECT count(*) FROM sqlite_master") == 0;
}

void Database::createTables()
{
    // The first gives the room of a removed collection back.
    execute(*this, "PRAGMA auto_vacuum = FULL");
    execute(*this, "PRAGMA journal_mode = WAL");
    Transaction transaction(*this);
    createGameTables(*this);
    createFindingTables(*this);
    execute(*this, QString("PRAGMA application_id = %1").arg(applicationId));
    execute(*this, QString("PRAGMA user_version = %1").arg(formatVersion));
    transaction.commit();
}

/// Throws for a file that is not known to be Wuzi's. Without a header, only its name can tell that.
void Database::openDamaged()
{
    const bool hasUsualName = QFileInfo(m_path).fileName() == QLatin1String(usualName);
    connectTo(m_path);
    try {
        execute(*this, "PRAGMA query_only = ON");
        // Or SQLite refuses a file that has been cut short as a whole.
        execute(*this, "PRAGMA writable_schema = ON");
        if (!hasUsualName || numberFrom(*this, "PRAGMA application_id") != 0)
            checkFormat();
    } catch (const DatabaseError& error) {
        if (error.kind() != DatabaseError::Kind::Damaged)
            throw;
        if (!hasUsualName)
            refuse(tr("It is not one of Wuzi’s databases."));
    }
}

qint64 Database::copyFindingsTo(const QString& path) const
{
    Database fresh(path, m_patience);
    fresh.connectTo(path);
    fresh.createTables();
    const qint64 count = rescueFindings(fresh, *this);
    // Closing would empty the log into the file too, but says nothing if the disk is full.
    execute(fresh, "PRAGMA wal_checkpoint(TRUNCATE)");
    return count;
}

QString Database::rescue(qsizetype timesBefore)
{
    // Before the lock, so that nothing is written beside a file that is not Wuzi's.
    Database(m_path, m_patience).openDamaged();

    // The damaged file stays in its place until the new one is whole, so a rescue that fails is tried again.
    const QString fresh = m_path + ".rescuing";
    StoreLock lock(m_path);
    try {
        take(lock);
        if (timesSetAside(m_path) != timesBefore)
            return {};
        removeWithCompanions(fresh);
        const auto tidyUp = qScopeGuard([&] { removeWithCompanions(fresh); });
        openDamaged();
        const qint64 count = copyFindingsTo(fresh);
        QSqlDatabase::removeDatabase(m_name);
        const QString aside = setAside(m_path);
        if (aside.isEmpty())
            refuse(tr("It cannot be renamed."));
        moveCompanions(m_path, aside);
        const bool isInPlace = QFile::rename(fresh, m_path);
        if (!isInPlace && QFile::rename(aside, m_path)) {
            moveCompanions(aside, m_path);
            refuse(tr("It cannot be renamed."));
        }
        return tr("The database was damaged, and has been set aside as “%1”. Findings saved from it: %2. "
                  "Import "
                  "your collections again.")
            .arg(QFileInfo(aside).fileName(), QLocale().toString(isInPlace ? count : 0));
    } catch (const DatabaseError& error) {
        throw DatabaseError(
            error.kind(),
            tr("It is damaged, and its rescue failed. The file is kept, and its next use tries again. %1")
                .arg(error.what()));
    }
}

} // namespace wuzi
