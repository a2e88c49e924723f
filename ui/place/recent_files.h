#pragma once

#include "core/document/document.h"

class QSettings;

namespace wuzi {

/// The files last opened or saved, each with the encoding and the board that it was read with.
class RecentFiles {
public:
    explicit RecentFiles(QSettings& settings) : m_settings(settings) {}

    /// The newest first.
    QList<RecordSource> all() const;
    void add(const RecordSource& source);
    /// Where a file dialog should start.
    QString folder() const;

private:
    QSettings& m_settings;
};

} // namespace wuzi
