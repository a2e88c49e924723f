#include "ui/place/widgets/game_details_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace wuzi {

GameDetailsDialog::GameDetailsDialog(const GameRecord& record, bool isRefereed, QWidget* parent)
    : QDialog(parent), m_form(new GameDetailsForm(record, isRefereed, this))
{
    setWindowTitle(tr("Game details"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_form);
    column->addWidget(buttons);
    m_form->takeFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace wuzi
