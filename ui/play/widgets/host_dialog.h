#pragma once

#include "ui/play/widgets/new_game_dialog.h"

namespace wuzi {

/// The choices of a game or a lesson that a friend is invited to.
class HostDialog : public NewGameDialog {
    Q_OBJECT

public:
    HostDialog(Workspace& workspace, QWidget* parent,
               NewGamePanel::Purpose purpose = NewGamePanel::Purpose::Hosting);

    net::Ticket ticket() const { return panel().ticket(); }
};

} // namespace wuzi
