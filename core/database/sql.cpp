#include "core/database/sql.h"

namespace wuzi {

DatabaseError errorFrom(const QSqlError& error)
{
    // SQLite's primary result codes.
    enum Code {
        BadStatement = 1,
        Busy = 5,
        ReadOnly = 8,
        InputOutput = 10,
        Corrupt = 11,
        Full = 13,
        CannotOpen = 14,
        NotADatabase = 26
    };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case BadStatement: return {DatabaseError::Kind::WrongTables, error.text()};
    case Busy: return {DatabaseError::Kind::Busy, error.text()};
    case Corrupt: return {DatabaseError::Kind::Damaged, Database::tr("It is damaged.")};
    case NotADatabase:
        return {DatabaseError::Kind::Damaged, Database::tr("It is not one of Wuzi’s databases.")};
    case InputOutput:
    case Full: return {DatabaseError::Kind::Unwritable, Database::tr("The disk is full, or has failed.")};
    case ReadOnly: return {DatabaseError::Kind::Unwritable, Database::tr("The disk is full or read-only.")};
    case CannotOpen:
        return {DatabaseError::Kind::Unwritable,
                Database::tr(
                    "It cannot be opened. The disk may be read-only, or the file may be someone else’s.")};
    default: return {DatabaseError::Kind::Other, error.text()};
    }
}

void throwDamaged()
{
    throw DatabaseError(DatabaseError::Kind::Damaged, Database::tr("It is damaged."));
}

Statement::Statement(const Database& database, const QString& sql)
    : m_database(database), m_query(QSqlDatabase::database(database.connectionName()))
{
    m_query.setForwardOnly(true);
    m_database.outwait([&] { return isPastLocks(m_query.prepare(sql)); });
}

bool Statement::isPastLocks(bool hasSucceeded) const
{
    if (!hasSucceeded && errorFrom(m_query.lastError()).kind() != DatabaseError::Kind::Busy)
        throw errorFrom(m_query.lastError());
    return hasSucceeded;
}

Statement& Statement::run(const QVariantList& values)
{
    for (int index = 0; index < values.size(); ++index)
        m_query.bindValue(index, values[index]);
    m_database.outwait([this] { return isPastLocks(m_query.exec()); });
    return *this;
}

bool Statement::next()
{
    const bool hasRow = m_query.next();
    if (!hasRow && m_query.lastError().isValid())
        throw errorFrom(m_query.lastError());
    return hasRow;
}

void execute(const Database& database, const QString& sql, const QVariantList& values)
{
    Statement(database, sql).run(values);
}

qint64 numberFrom(const Database& database, const QString& sql, const QVariantList& values)
{
    Statement statement(database, sql);
    return statement.run(values).next() ? statement.integer(0) : 0;
}

Transaction::Transaction(const Database& database) : m_database(database)
{
    execute(database, "BEGIN IMMEDIATE");
}

Transaction::~Transaction()
{
    // Its failure does not matter: after some errors SQLite has rolled back already.
    if (!m_isCommitted)
        QSqlDatabase::database(m_database.connectionName()).rollback();
}

void Transaction::commit()
{
    execute(m_database, "COMMIT");
    m_isCommitted = true;
}

} // namespace wuzi
