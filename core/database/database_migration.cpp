// The members of Database that bring an older file up to date.

#include "core/database/database.h"
#include "core/database/finding_tables.h"
#include "core/database/game_tables.h"
#include "core/database/sql.h"

#include <QScopeGuard>

namespace wuzi {
namespace {

/// For a lock that is probably held by another program's migration.
constexpr std::chrono::minutes longestMigration{15};

[[noreturn]] void throwNotMigrated()
{
    throw DatabaseError(
        DatabaseError::Kind::Busy,
        Database::tr(
            "It is from an earlier version of Wuzi, and its update was cancelled. Nothing is lost."));
}

} // namespace

void Database::bringUpToDate(Access access)
{
    if (!m_patience.migration) {
        if (m_patience.time <= LockPatience::moment)
            throwNotMigrated();
        m_patience.migration = [isStopped = m_patience.isHurried](int /*percent*/) { return !isStopped(); };
    }
    if (!m_patience.migration(0))
        throwNotMigrated();

    const auto succeeds = [](const std::function<void()>& step) {
        try {
            step();
            return true;
        } catch (const DatabaseError& error) {
            if (error.kind() != DatabaseError::Kind::Unwritable)
                throw;
            return false;
        }
    };
    if (access == Access::Write)
        return migrate();
    if (access == Access::Read && succeeds([this] { migrate(); }))
        return;
    // An empty name is a temporary file of SQLite's, which not even a kill leaves behind.
    if (!succeeds([this] { migrateCopy({}); }))
        migrateCopy(":memory:");
}

void Database::migrate()
{
    const LockPatience usual = m_patience;
    const auto restore = qScopeGuard([&] { m_patience = usual; });
    if (usual.time > LockPatience::moment)
        m_patience.time = longestMigration;
    m_patience.isHurried = [&] { return usual.isHurried() || !usual.migration(0); };

    // One transaction, so that a kill or a failure leaves the old file whole.
    Transaction transaction(*this);
    // Another program may have done it during the wait.
    if (numberFrom(*this, "PRAGMA user_version") >= formatVersion)
        return checkFormat();
    const auto share = [&](int from, int to) -> Progress {
        return [&usual, from, to](int percent) {
            if (!usual.migration(from + (to - from) * percent / 100))
                throwNotMigrated();
            return true;
        };
    };
    migrateGames(*this, share(0, 50));
    migrateFindings(*this, share(50, 100));
    execute(*this, QString("PRAGMA user_version = %1").arg(formatVersion));
    transaction.commit();
}

void Database::migrateCopy(const QString& place)
{
    m_isCopy = true;
    connectTo(place);
    if (!place.isEmpty())
        execute(*this, "PRAGMA temp_store = MEMORY");
    if (m_isWithoutLocks)
        execute(*this, "PRAGMA locking_mode = EXCLUSIVE");
    execute(*this, "ATTACH ? AS original", {m_isWithoutLocks ? nameWithoutLocks() : m_path});
    // Deferred, so that it only reads the original, and sees it at one moment.
    execute(*this, "BEGIN");
    QList<std::pair<QString, QString>> tables;
    {
        Statement rows(
            *this,
            "SELECT name, sql FROM original.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
        for (rows.run(); rows.next();)
            tables.append({rows.text(0).replace(u'"', "\"\""), rows.text(1)});
    }
    for (const auto& [name, definition] : std::as_const(tables)) {
        if (!m_patience.migration(0))
            throwNotMigrated();
        execute(*this, definition);
        execute(*this, QString(R"(INSERT INTO main."%1" SELECT * FROM original."%1")").arg(name));
    }
    for (const char* pragma : {"application_id", "user_version"})
        execute(*this, QString("PRAGMA main.%1 = %2")
                           .arg(pragma)
                           .arg(numberFrom(*this, QString("PRAGMA original.") + pragma)));
    execute(*this, "COMMIT");
    execute(*this, "DETACH original");
    migrate();
}

} // namespace wuzi
