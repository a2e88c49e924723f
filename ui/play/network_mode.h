#pragma once

#include "core/net/network_game.h"
#include "ui/place/feature.h"
#include "ui/place/withdrawn_actions.h"

class QLabel;

namespace wuzi {

class ChatPanel;

/// Hosting and joining, and what a game with a friend adds to the window: its state, requests and chat.
class NetworkMode : public Feature {
    Q_OBJECT

public:
    NetworkMode(const WindowParts& parts, const QDir& dataFolder);
    ~NetworkMode() override;

    /// Without `wanted`, the seat in the model's game, if that is a network game.
    void takeSeat(const std::optional<net::Ticket>& wanted);

signals:
    /// A game is on, so all help must stop.
    void entered();

private:
    void updateTexts() override;
    void host();
    void join();
    void makeWidgets();
    void showState();
    void withdrawHelp();

    net::NetworkGame m_network;
    QAction* m_accept;
    QAction* m_decline;
    QAction* m_copy;
    QAction* m_chat;
    QAction* m_leave;
    QWidget* m_card = nullptr;
    QLabel* m_status = nullptr;
    QWidget* m_answers = nullptr;
    ChatPanel* m_panel = nullptr;
    WithdrawnActions m_withdrawn;
};

} // namespace wuzi
