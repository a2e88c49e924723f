#include "ui/games/collections_dialog.h"

#include "core/record/move_text.h"
#include "ui/kit/buttons.h"
#include "ui/kit/widget_style.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>

namespace wuzi {

CollectionsDialog::CollectionsDialog(const QList<Collection>& collections, qint64 findings,
                                     const QList<QAction*>& actions, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Collections"));
    auto* list = new QListWidget(this);
    list->setAccessibleName(windowTitle());
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Collection& collection : collections)
        list->addItem(
            tr("%1 · games: %2").arg(printable(collection.name()), QLocale().toString(collection.games)));

    auto* beside = new QVBoxLayout;
    auto* browse = new QPushButton(tr("List its &games"), this);
    browse->setDefault(true);
    browse->setEnabled(!collections.isEmpty());
    beside->addWidget(browse);
    connect(browse, &QPushButton::clicked, this, [this, list, collections] {
        accept();
        emit listWanted(collections[std::max(list->currentRow(), 0)]);
    });
    connect(list, &QListWidget::doubleClicked, browse, &QPushButton::click);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->text().remove(u'&'), this);
        button->setAutoDefault(false);
        button->setEnabled(action->isEnabled());
        beside->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, action] {
            accept();
            action->trigger();
        });
    }
    auto* remove = new QPushButton(tr("&Remove"), this);
    remove->setAutoDefault(false);
    remove->setEnabled(false);
    beside->addWidget(remove);
    beside->addStretch();
    connect(list, &QListWidget::currentRowChanged, this,
            [remove, collections](int row) { remove->setEnabled(row >= 0 && !collections[row].isOwn()); });
    connect(remove, &QPushButton::clicked, this, [this, list, collections] {
        accept();
        emit removalWanted(collections[list->currentRow()]);
    });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* middle = new QHBoxLayout;
    middle->addWidget(list, 1);
    middle->addLayout(beside);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(this, TextSize::Body,
                   tr("Analyse shows what was played in these games, in any position. Your own games are "
                      "added by themselves.")));
    layout->addLayout(middle, 1);
    layout->addWidget(
        quietLabel(this, tr("Positions with a finding: %L1. Removing a collection leaves them, and its "
                            "files, alone.")
                             .arg(findings)));
    layout->addWidget(buttons);
    list->setCurrentRow(0);
    resize(QSize(34, 20) * fontMetrics().height());
}

} // namespace wuzi
