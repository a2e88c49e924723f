#pragma once

#include "core/document/tabs.h"
#include "core/support/task.h"

class QSettings;

namespace wuzi {

/// The records that the user may want back: recent files, and every draft.
class RecentWork : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        /// The file and its draft. Either can be empty.
        QString path;
        QString draftKey{};

        bool operator==(const Entry&) const = default;
    };

    RecentWork(Tabs& tabs, QSettings& settings);

    /// With the drafts that the last refresh() found.
    QList<Entry> entries() const;
    /// Looks for drafts on another thread.
    void refresh();

signals:
    void changed();

private:
    Tabs& m_tabs;
    QSettings& m_settings;
    QList<Draft::Entry> m_drafts;
    /// Some draft was still to be written when the last refresh() began.
    bool m_isIncomplete = false;
    Task<QList<Draft::Entry>> m_listing;
};

} // namespace wuzi
