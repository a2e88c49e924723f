#pragma once

#include "core/database/database.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QVariant>

namespace wuzi {

// For this folder's own use. Every failure is thrown as a DatabaseError.

DatabaseError errorFrom(const QSqlError& error);
/// For contents that SQLite accepts, but that Wuzi cannot have written.
[[noreturn]] void throwDamaged();

/// A prepared statement. Values reach it only by being bound.
class Statement {
public:
    Statement(const Database& database, const QString& sql);

    /// One value for each question mark.
    Statement& run(const QVariantList& values = {});
    /// Steps to the next row; false after the last.
    bool next();
    /// Leaves the remaining rows unread.
    void finish() { m_query.finish(); }

    QVariant value(int column) const { return m_query.value(column); }
    qint64 integer(int column) const { return value(column).toLongLong(); }
    QString text(int column) const { return value(column).toString(); }
    QByteArray bytes(int column) const { return value(column).toByteArray(); }
    int changedRows() const { return m_query.numRowsAffected(); }
    qint64 insertedId() const { return m_query.lastInsertId().toLongLong(); }

private:
    /// False if the query has failed only because of another program's lock. Throws any other failure.
    bool isPastLocks(bool hasSucceeded) const;

    const Database& m_database;
    QSqlQuery m_query;
};

void execute(const Database& database, const QString& sql, const QVariantList& values = {});
/// The first column of the first row; 0 if there is none.
qint64 numberFrom(const Database& database, const QString& sql, const QVariantList& values = {});

/// Waits for other writers. Without commit(), nothing is written.
class Transaction {
public:
    explicit Transaction(const Database& database);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    const Database& m_database;
    bool m_isCommitted = false;
};

} // namespace wuzi
