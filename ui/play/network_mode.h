#pragma once

#include "core/net/network_game.h"
#include "ui/play/play_place.h"

class QLabel;
class QPushButton;

namespace wuzi {

class ChatPanel;

/// Hosting and joining, and what a game with a friend adds to the window: its state, requests and chat.
class NetworkMode : public PlayFeature {
    Q_OBJECT

public:
    NetworkMode(PlayPlace& owner, const QDir& dataFolder);

    /// Without `wanted`, the seat in the model's game, if that is a network game.
    void takeSeat(const std::optional<net::Ticket>& wanted);

private:
    void updateTexts() override;
    void host();
    void join();
    void makeWidgets();
    void showState();

    net::NetworkGame m_network;
    QWidget* m_card = nullptr;
    QLabel* m_status = nullptr;
    QWidget* m_answers = nullptr;
    ChatPanel* m_panel = nullptr;
    QPushButton* m_copy = nullptr;
};

} // namespace wuzi
