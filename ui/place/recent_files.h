#pragma once

#include "core/document/document_data.h"

class QSettings;

namespace wuzi {

/// The files last opened or saved, each with the encoding and the board that it was read with.
class RecentFiles {
public:
    explicit RecentFiles(QSettings& settings) : m_settings(settings) {}

    /// The newest first.
    QList<RecordSource> all() const;
    void add(const RecordSource& source);
    /// How `path` was last read, or else how such a file is.
    RecordSource sourceFor(const QString& path) const;
    /// For every RenLib library that has no encoding of its own yet.
    void setLibraryEncoding(const QByteArray& encoding);
    static bool isLibrary(const QString& path) { return path.endsWith(u".lib", Qt::CaseInsensitive); }
    /// Where a file dialog should start.
    QString folder() const;

private:
    QSettings& m_settings;
};

} // namespace wuzi
