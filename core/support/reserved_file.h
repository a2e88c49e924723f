#pragma once

#include <QString>

class QFile;

namespace wuzi {

/// Keeps this program's readers and writers away from an SQLite file, and its -wal and -shm, under any of
/// their names. On Unix, closing any handle on a file drops all the locks that the process has on it. Another
/// program would then take SQLite's log away while it is in use.
class ReservedFile {
public:
    explicit ReservedFile(QString path);
    ~ReservedFile();
    Q_DISABLE_COPY_MOVE(ReservedFile)

    /// Why only SQLite may open `path`; empty if anything may.
    static QString refusalOf(const QString& path);

private:
    QString m_path;
};

/// Opens a file that the user has named, unless it is reserved. Returns why it is not open, or an empty
/// string.
QString openToRead(QFile& file);

} // namespace wuzi
