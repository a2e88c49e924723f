#pragma once

#include "ui/play/widgets/new_game_dialog.h"

namespace wuzi {

/// The choices of a game that a friend is invited to.
class HostDialog : public NewGameDialog {
    Q_OBJECT

public:
    HostDialog(Workspace& workspace, QWidget* parent);

    net::Ticket ticket() const { return panel().ticket(); }
};

} // namespace wuzi
