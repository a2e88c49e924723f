#pragma once

#include "core/net/ticket.h"
#include "ui/play/widgets/new_game_dialog.h"

class QLineEdit;

namespace wuzi {

/// The setting that holds what the user is called in network games.
inline constexpr const char* networkNameKey = "network/name";

/// The choices of a new game, with the host's name, colour and port in place of the players.
class HostDialog : public NewGameDialog {
    Q_OBJECT

public:
    HostDialog(QSettings& settings, QWidget* parent);

    net::Ticket ticket() const;

private:
    QLineEdit* m_name;
    QComboBox* m_colour;
    QSpinBox* m_port;
};

} // namespace wuzi
