#include "ui/analyse/table/sources_dialog.h"

#include "core/preparation/finding_wording.h"
#include "core/text/wording.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace wuzi {

SourcesDialog::SourcesDialog(const QList<ListedSource>& sources, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Sources of findings"));
    auto* list = new QListWidget(this);
    list->setAccessibleName(windowTitle());
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    for (const auto& [source, findings, proofs] : sources) {
        QStringList parts{
            FindingWording::source(source.name), tr("findings: %L1").arg(findings),
            proofs > 0 ? tr("of which proofs: %L1").arg(proofs) : QString(),
            printable(source.isImported ? QDir::toNativeSeparators(source.path) : source.version)};
        parts.removeAll(QString());
        list->addItem(parts.join(" · "));
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton* write = buttons->addButton(tr("&Export…"), QDialogButtonBox::ActionRole);
    write->setAutoDefault(false);
    write->setEnabled(!sources.isEmpty());
    connect(write, &QPushButton::clicked, this, [this, list, sources] {
        accept();
        emit exportWanted(Source::titleOf(sources[list->currentRow()].source.name));
    });
    QPushButton* remove = buttons->addButton(tr("&Remove"), QDialogButtonBox::ActionRole);
    remove->setAutoDefault(false);
    remove->setEnabled(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list, &QListWidget::currentRowChanged, this, [remove, sources](int row) {
        remove->setEnabled(row >= 0 &&
                           (sources[row].proofs == 0 || sources[row].findings > sources[row].proofs));
    });
    connect(remove, &QPushButton::clicked, this, [this, list, sources] {
        accept();
        emit removalWanted(sources[list->currentRow()]);
    });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(this, TextSize::Body,
                   sources.isEmpty()
                       ? tr("Nothing has been analysed or imported yet.")
                       : tr("Each engine and each imported database has a column of its own in Analyse.")));
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    list->setCurrentRow(0);
    resize(QSize(34, 18) * fontMetrics().height());
}

} // namespace wuzi
