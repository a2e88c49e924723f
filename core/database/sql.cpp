#include "core/database/sql.h"

namespace wuzi {

DatabaseError errorFrom(const QSqlError& error)
{
    // SQLite's primary result codes.
    enum Code { InputOutput = 10, Corrupt = 11, Full = 13, NotADatabase = 26 };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Corrupt: return {DatabaseError::Kind::Damaged, Database::tr("It is damaged.")};
    case NotADatabase:
        return {DatabaseError::Kind::Damaged, Database::tr("It is not one of Wuzi’s databases.")};
    case InputOutput:
    case Full: return {DatabaseError::Kind::Other, Database::tr("The disk is full, or has failed.")};
    default: return {DatabaseError::Kind::Other, error.text()};
    }
}

void throwDamaged()
{
    throw DatabaseError(DatabaseError::Kind::Damaged, Database::tr("It is damaged."));
}

Statement::Statement(const Database& database, const QString& sql)
    : m_query(QSqlDatabase::database(database.connectionName()))
{
    m_query.setForwardOnly(true);
    const bool isPrepared = m_query.prepare(sql);
    if (!isPrepared)
        throw errorFrom(m_query.lastError());
}

Statement& Statement::run(const QVariantList& values)
{
    for (int index = 0; index < values.size(); ++index)
        m_query.bindValue(index, values[index]);
    const bool hasRun = m_query.exec();
    if (!hasRun)
        throw errorFrom(m_query.lastError());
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
