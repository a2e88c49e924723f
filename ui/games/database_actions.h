#pragma once

#include "core/database/collections.h"
#include "core/database/database_service.h"
#include "core/database/rapfi_exchange.h"
#include "core/support/task.h"
#include "ui/kit/file_dialogs.h"
#include "ui/place/feature.h"

namespace wuzi {

/// Imports into the database, exports from it, and removes collections: one thing at a time, in the
/// background. It also shows the migration of an older database.
class DatabaseActions : public Feature {
    Q_OBJECT

public:
    explicit DatabaseActions(Place& games);

    /// A file is read in the encoding that was last chosen for it, if any.
    void import(const QStringList& paths, ImportOptions options);
    bool isExporting() const { return m_exporting.isRunning(); }

private:
    struct Contents {
        QList<Collection> collections{};
        qint64 findings = 0;
    };

    struct FinishedImport {
        QStringList paths{};
        ImportOptions options{};
        ImportResult result{};
    };

    bool isIdle() const
    {
        return !m_importing.isRunning() && !m_exporting.isRunning() && !m_removing.isRunning();
    }
    void chooseFiles(FileQuestion::Wanted wanted);
    void askForRule(const QStringList& paths);
    void report(const FinishedImport& done);
    void showWholeReport(const FinishedImport& done);
    /// For the files whose text was not valid, or else those with a chosen encoding. The others are read as
    /// before.
    void chooseEncoding(const FinishedImport& done);
    /// Of the source with that title; without one, of all.
    void chooseExportFile(const QString& source);
    /// The file dialog has asked whether to replace `path`.
    void exportTo(const QString& path, const QString& source);
    void showCollections();
    void remove(const Collection& collection);
    void begin(AnyTask& task, const QString& text);

    NoticeHandle m_notice{messages()};
    ProgressRow m_migration{messages()};
    Task<DatabaseAnswer<ImportResult>> m_importing;
    Task<DatabaseAnswer<ExportResult>> m_exporting;
    Task<DatabaseAnswer<bool>> m_removing;
    Task<DatabaseAnswer<Contents>> m_listing;
};

} // namespace wuzi
