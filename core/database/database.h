#pragma once

#include <QCoreApplication>
#include <QDir>

#include <functional>
#include <stdexcept>

namespace wuzi {

/// Thrown by everything that works on a Database, and caught by Database::use().
class DatabaseError : public std::runtime_error {
public:
    enum class Kind : std::uint8_t { Damaged, Other };

    DatabaseError(Kind kind, const QString& cause) : std::runtime_error(cause.toStdString()), m_kind(kind) {}
    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// One connection to the file of games and findings. It lasts for one piece of work, on one thread, so any
/// number of threads and programs can share the file.
class Database {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Database)

public:
    static constexpr int formatVersion = 1;

    /// A reader sees the file as it was when it began. For a reader, a missing file is an empty database.
    enum class Access : std::uint8_t { Read, Write };
    struct Report {
        /// Why the work was not finished; empty if it was.
        QString error{};
        /// That a damaged file was set aside.
        QString notice{};
    };

    static QString pathIn(const QDir& dataFolder) { return dataFolder.absoluteFilePath("positions.sqlite"); }
    /// Blocks. If the file proves damaged, it is set aside, and `work` runs again on a new one.
    static Report use(const QString& path, Access access, const std::function<void(Database&)>& work);

    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& connectionName() const { return m_name; }

private:
    Database();
    void open(const QString& path, Access access);
    void connectTo(const QString& path);
    bool isBlank() const;
    void createTables();
    static QString setAside(const QString& path);

    QString m_name;
};

} // namespace wuzi
