#pragma once

#include "ui/play/widgets/new_game_panel.h"

#include <QDialog>

namespace wuzi {

/// The choices of a new game, for where Play's column is not in view.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const GamePlan& plan, NewGamePanel::Purpose purpose, Workspace& workspace, QWidget* parent);

    const NewGamePanel& panel() const { return *m_panel; }

private:
    NewGamePanel* m_panel;
};

} // namespace wuzi
