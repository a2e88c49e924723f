#include "ui/place/widgets/game_list_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>

namespace wuzi {

GameListDialog::GameListDialog(const QString& title, const QList<GameSummary>& games, QWidget* parent)
    : QDialog(parent), m_list(new GameList(games, true, this))
{
    setWindowTitle(title);
    (new QVBoxLayout(this))->addWidget(m_list);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Close, this);
    QPushButton* open = buttons->button(QDialogButtonBox::Open);
    open->setDefault(true);
    m_list->addButtons(buttons);
    connect(buttons, &QDialogButtonBox::accepted, m_list, &GameList::chooseSelected);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &GameList::selectionChanged, open,
            [this, open] { open->setEnabled(m_list->selected().has_value()); });
    connect(m_list, &GameList::gameChosen, this, [this](int game) {
        accept();
        emit gameChosen(game);
    });
    resize((QSize(64, 36) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));
    m_list->setFocus();
}

} // namespace wuzi
