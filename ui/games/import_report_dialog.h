#pragma once

#include <QDialog>

namespace wuzi {

/// The whole report of an import, where it is too long for a notice.
class ImportReportDialog : public QDialog {
    Q_OBJECT

public:
    /// With an `offer`, it has a button of that text, which accepts the dialog.
    ImportReportDialog(const QString& report, const QString& offer, QWidget* parent);
};

} // namespace wuzi
