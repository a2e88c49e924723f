#include "ui/games/import_report_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace wuzi {

ImportReportDialog::ImportReportDialog(const QString& report, const QString& offer, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Report of the import"));
    auto* text = new QPlainTextEdit(report, this);
    text->setAccessibleName(windowTitle());
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    if (!offer.isEmpty())
        buttons->addButton(offer, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text, 1);
    layout->addWidget(buttons);
    resize(QSize(42, 24) * fontMetrics().height());
}

} // namespace wuzi
