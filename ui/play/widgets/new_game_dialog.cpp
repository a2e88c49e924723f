#include "ui/play/widgets/new_game_dialog.h"

#include <QScreen>

namespace wuzi {

NewGameDialog::NewGameDialog(const GamePlan& plan, NewGamePanel::Purpose purpose, Workspace& workspace,
                             QWidget* parent)
    : QDialog(parent), m_panel(new NewGamePanel(plan, purpose, workspace, this))
{
    (new QVBoxLayout(this))->addWidget(m_panel);
    connect(m_panel, &NewGamePanel::accepted, this, &QDialog::accept);
    connect(m_panel, &NewGamePanel::cancelled, this, &QDialog::reject);
    resize((QSize(26, 33) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.92));
    m_panel->setFocus();
}

} // namespace wuzi
