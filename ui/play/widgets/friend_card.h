#pragma once

#include "core/net/network_game.h"
#include "ui/kit/widget_style.h"
#include "ui/place/shell.h"

namespace wuzi {

/// How things stand with a friend: the code while the host waits, a lost connection, or a request.
class FriendCard : public Card {
    Q_OBJECT

public:
    FriendCard(const Shell& shell, QWidget* parent);

    void showState(const net::NetworkGame& game);
    /// All of it, for a screen reader.
    static QString sentence(const net::NetworkGame& game);

private:
    QLabel* m_status;
    QLabel* m_code;
    QLabel* m_address;
    QPushButton* m_copy;
    QPushButton* m_later;
    QPushButton* m_cancel;
    QPushButton* m_accept;
    QPushButton* m_decline;
};

} // namespace wuzi
