#include "ui/place/recent_work.h"

#include "core/record/move_text.h"
#include "ui/place/recent_files.h"

namespace wuzi {

RecentWork::RecentWork(Tabs& tabs, QSettings& settings) : m_tabs(tabs), m_settings(settings)
{
    connect(&tabs, &Tabs::draftWritten, this, [this] {
        if (m_isIncomplete)
            refresh();
    });
}

QList<RecentWork::Entry> RecentWork::entries() const
{
    const auto nameOf = [](const QString& path) { return printable(DocumentData{.source = {path}}.name()); };
    QList<Entry> all;
    QList<Draft::Entry> drafts = m_drafts;
    for (const RecordSource& source : RecentFiles(m_settings).all()) {
        const auto draft = std::ranges::find(drafts, source.path, &Draft::Entry::path);
        const bool hasDraft = draft != drafts.end();
        all << Entry{hasDraft ? tr("%1 (unsaved edits)").arg(nameOf(source.path)) : nameOf(source.path),
                     source.path, hasDraft ? draft->key : QString()};
        if (hasDraft)
            drafts.erase(draft);
    }
    for (const Draft::Entry& draft : std::as_const(drafts)) {
        const QString time = draft.time.toString("yyyy-MM-dd HH:mm:ss");
        all << Entry{tr("%1 (unsaved edits, %2)").arg(printable(draft.name), time), draft.path, draft.key};
    }
    return all;
}

void RecentWork::refresh()
{
    m_isIncomplete = m_tabs.isWritingDrafts();
    m_listing.start([folder = m_tabs.draftFolder()](const TaskRun& /*run*/) { return Draft::allIn(folder); },
                    [this](const QList<Draft::Entry>& drafts) {
                        const QList<Entry> before = entries();
                        m_drafts = drafts;
                        if (entries() != before)
                            emit changed();
                    });
}

} // namespace wuzi
