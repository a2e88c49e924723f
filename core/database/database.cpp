#include "core/database/database.h"

#include "core/database/finding_store.h"
#include "core/database/rapfi_file.h"
#include "core/database/sql.h"
#include "core/support/logs.h"
#include "core/support/safe_files.h"

#include <QDateTime>
#include <QSqlDatabase>
#include <QUuid>

namespace wuzi {
namespace {

/// "Wuzi", in SQLite's header.
constexpr int applicationId = 0x57757a69;

// docs/database.md describes these.
constexpr std::array tableDefinitions{
    "CREATE TABLE collections(id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT UNIQUE, state BLOB)",
    "CREATE TABLE parts(id INTEGER PRIMARY KEY AUTOINCREMENT, collection INTEGER, games INTEGER,"
    " pages INTEGER, years BLOB, names BLOB, fingerprints BLOB)",
    "CREATE TABLE pages(id INTEGER PRIMARY KEY, visits BLOB)",
    "CREATE TABLE games(id INTEGER PRIMARY KEY, black TEXT, white TEXT, event TEXT, sgf BLOB)",
    "CREATE TABLE names(part INTEGER, kind INTEGER, folded TEXT, name TEXT, number INTEGER,"
    " PRIMARY KEY(part, kind, folded)) WITHOUT ROWID",
    "CREATE TABLE findings(position INTEGER PRIMARY KEY, rank INTEGER, result INTEGER, is_claim INTEGER,"
    " plies INTEGER, chance REAL, depth INTEGER, engine TEXT, line BLOB, stones BLOB)",
    "CREATE TABLE searches(position INTEGER, engine TEXT, milliseconds INTEGER,"
    " PRIMARY KEY(position, engine)) WITHOUT ROWID"};

qint64 numberFrom(const Database& database, const QString& query)
{
    Statement statement(database, query);
    return statement.run().next() ? statement.integer(0) : 0;
}

} // namespace

Database::Report Database::use(const QString& path, Access access, const std::function<void(Database&)>& work)
{
    Report report;
    while (true) {
        try {
            Database database;
            database.open(path, access);
            work(database);
            return report;
        } catch (const DatabaseError& error) {
            qCDebug(filesLog) << path << error.what();
            const bool isFirstDamage =
                error.kind() == DatabaseError::Kind::Damaged && report.notice.isEmpty();
            const QString notice = isFirstDamage ? setAside(path) : QString();
            if (notice.isEmpty()) {
                report.error =
                    tr("The database “%1” cannot be used: %2").arg(QFileInfo(path).fileName(), error.what());
                return report;
            }
            report.notice = notice;
        }
    }
}

Database::Database() : m_name(QUuid::createUuid().toString()) {}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_name);
}

void Database::open(const QString& path, Access access)
{
    const QFileInfo file(path);
    if (file.isDir())
        throw DatabaseError(DatabaseError::Kind::Other, tr("It is a folder."));
    if (access == Access::Read && !file.exists()) {
        connectTo(":memory:");
        return createTables();
    }
    file.dir().mkpath(".");
    connectTo(file.absoluteFilePath());
    if (isBlank()) {
        // SQLite does not wait for another program while it changes the kind of its journal.
        StoreLock lock(path);
        const bool isHeldElsewhere = lock.take() == StoreLock::State::Busy;
        if (isHeldElsewhere)
            lock.take(std::chrono::minutes{10});
        if (isBlank())
            createTables();
    }
    if (numberFrom(*this, "PRAGMA application_id") != applicationId)
        throw DatabaseError(DatabaseError::Kind::Other,
                            tr("It belongs to another program, and is left alone."));
    if (numberFrom(*this, "PRAGMA user_version") > formatVersion)
        throw DatabaseError(DatabaseError::Kind::Other,
                            tr("It is from a newer version of Wuzi, and is left alone."));
    // With a write-ahead log, this still keeps the file whole through a power cut.
    execute(*this, "PRAGMA synchronous = NORMAL");
    execute(*this, access == Access::Read ? "BEGIN" : "PRAGMA cache_size = -65536");
}

void Database::connectTo(const QString& path)
{
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_name);
    connection.setDatabaseName(path);
    connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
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
    for (const char* definition : tableDefinitions)
        execute(*this, definition);
    execute(*this, QString("PRAGMA application_id = %1").arg(applicationId));
    execute(*this, QString("PRAGMA user_version = %1").arg(formatVersion));
    transaction.commit();
}

/// Returns what to tell the user; nothing if the file has stayed where it is.
QString Database::setAside(const QString& path)
{
    // Rapfi's files are called databases too, so one may well be named by mistake.
    if (RapfiFile::isOne(path))
        return {};
    const QString aside = path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-HHmmsszzz");
    const bool isMoved = QFile::rename(path, aside);
    if (!isMoved)
        return {};
    for (const char* companion : {"-wal", "-shm"})
        QFile::rename(path + companion, aside + companion);

    qint64 rescued = 0;
    try {
        Database fresh;
        fresh.open(path, Access::Write);
        Database damaged;
        damaged.connectTo(aside);
        execute(damaged, "PRAGMA query_only = ON");
        // Or SQLite refuses a file that has been cut short as a whole.
        execute(damaged, "PRAGMA writable_schema = ON");
        rescued = FindingStore(fresh).rescueFrom(damaged);
    } catch (const DatabaseError& error) {
        qCDebug(filesLog) << aside << error.what();
    }
    return tr("The database was damaged, and has been set aside as “%1”. Findings saved from it: %2. Import "
              "your collections again.")
        .arg(QFileInfo(aside).fileName(), QLocale().toString(rescued));
}

} // namespace wuzi
