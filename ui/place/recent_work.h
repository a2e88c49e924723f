#pragma once

#include "core/document/draft.h"
#include "core/support/task.h"

class QSettings;

namespace wuzi {

/// The records that the user may want back: recent files, and every draft.
class RecentWork : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        /// The file, and the draft unless opening the file brings that back. Either can be empty.
        QString path;
        QString draftKey{};

        bool operator==(const Entry&) const = default;
    };

    RecentWork(QString draftFolder, QSettings& settings)
        : m_draftFolder(std::move(draftFolder)), m_settings(settings)
    {
    }

    /// With the drafts that the last refresh() found.
    QList<Entry> entries() const;
    /// Looks for drafts on another thread.
    void refresh();

signals:
    void changed();

private:
    QString m_draftFolder;
    QSettings& m_settings;
    QList<Draft::Entry> m_drafts;
    Task<QList<Draft::Entry>> m_listing;
};

} // namespace wuzi
