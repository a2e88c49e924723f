#include "ui/analyse/review/batch_summary_dialog.h"

#include "ui/kit/buttons.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QScreen>
#include <QTreeWidget>

namespace wuzi {

BatchSummaryDialog::BatchSummaryDialog(const QList<BatchGame>& games, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Reviewed games"));
    auto* list = new QTreeWidget(this);
    list->setAccessibleName(windowTitle());
    list->setHeaderLabels({tr("Game"), tr("Review")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAlternatingRowColors(true);
    list->header()->resizeSection(0, 20 * fontMetrics().height());
    for (const BatchGame& game : games)
        list->addTopLevelItem(new QTreeWidgetItem({game.title, remarkOn(game)}));
    list->setCurrentItem(list->topLevelItem(0));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Close, this);
    buttons->button(QDialogButtonBox::Open)->setDefault(true);
    setButtonKind(buttons->button(QDialogButtonBox::Open), ButtonKind::Main);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list);
    column->addWidget(buttons);
    const auto choose = [this, list] {
        accept();
        emit gameChosen(list->currentIndex().row());
    };
    connect(buttons, &QDialogButtonBox::accepted, this, choose);
    connect(list, &QTreeWidget::doubleClicked, this, choose);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize((QSize(56, 26) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));
    list->setFocus();
}

QString BatchSummaryDialog::remarkOn(const BatchGame& game)
{
    switch (game.state) {
    case BatchGame::State::NoMoves: return tr("It has no moves to review.");
    case BatchGame::State::Unavailable:
        return tr("Not reviewed: it is gone, damaged, or open in another window.");
    case BatchGame::State::TabClosed: return tr("Not reviewed: its tab was closed.");
    case BatchGame::State::Waiting:
    case BatchGame::State::Reviewed:
    case BatchGame::State::HadReview: break;
    }
    return game.remark;
}

} // namespace wuzi
