#pragma once

#include "core/database/sources.h"

#include <QDialog>

namespace wuzi {

/// Lists the engines and the files whose findings the database holds.
class SourcesDialog : public QDialog {
    Q_OBJECT

public:
    SourcesDialog(const QList<ListedSource>& sources, QWidget* parent);

signals:
    void exportWanted(const QString& title);
    void removalWanted(const wuzi::ListedSource& source);
};

} // namespace wuzi
