#pragma once

#include "core/database/collections.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace wuzi {

/// Lists the collections of the database.
class CollectionsDialog : public QDialog {
    Q_OBJECT

public:
    /// Each of `actions` gets a button, which also closes the dialog.
    CollectionsDialog(const QList<Collection>& collections, qint64 findings, const QList<QAction*>& actions,
                      QWidget* parent);

signals:
    void listWanted(const wuzi::Collection& collection);
    void removalWanted(const wuzi::Collection& collection);
};

} // namespace wuzi
