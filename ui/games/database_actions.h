#pragma once

#include "core/database/collections.h"
#include "core/database/database_service.h"
#include "core/database/rapfi_exchange.h"
#include "ui/place/feature.h"

#include <QFileDialog>

namespace wuzi {

/// Imports into the database, exports from it, and removes collections: one thing at a time, in the
/// background.
class DatabaseActions : public Feature {
    Q_OBJECT

public:
    DatabaseActions(Place& games, DatabaseService& database);

    void import(const QStringList& paths, const ImportOptions& options);
    void exportTo(const QString& path);

private:
    struct Contents {
        QList<Collection> collections{};
        qint64 findings = 0;
    };

    bool isIdle() const
    {
        return !m_importing.isRunning() && !m_exporting.isRunning() && !m_removing.isRunning();
    }
    void chooseFiles(QFileDialog::FileMode mode);
    void askForRule(const QStringList& paths);
    void chooseExportFile();
    void showCollections();
    void remove(const Collection& collection);
    void begin(const QString& text, const std::function<void()>& cancel);
    void end();

    DatabaseService& m_database;
    NoticeHandle m_notice{messages()};
    JobHandle m_row{messages()};
    DatabaseJob<ImportResult> m_importing;
    DatabaseJob<ExportResult> m_exporting;
    DatabaseJob<bool> m_removing;
    DatabaseJob<Contents> m_listing;
};

} // namespace wuzi
