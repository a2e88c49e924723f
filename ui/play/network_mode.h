#pragma once

#include "core/net/network_game.h"
#include "ui/play/play_feature.h"

namespace wuzi {

class ChatPanel;
class FriendCard;

/// Hosting and joining, and what a game with a friend adds to the window: its state, requests and chat.
class NetworkMode : public PlayFeature {
    Q_OBJECT

public:
    NetworkMode(BoardPlace& owner, PlaySession& session);

    /// Hosts a game.
    void begin(const net::Ticket& ticket);

    /// Asks how a friend is to be invited to a lesson, and calls `invited` if one is.
    void inviteToLesson(const std::function<void()>& invited);

private:
    void updateTexts() override;
    void host();
    void join();
    void putAside();
    void leave();
    void showFailure(const QString& reason);
    void makeWidgets();
    void showChatTab();
    void showState();

    net::NetworkGame& m_network;
    FriendCard* m_card = nullptr;
    ChatPanel* m_panel = nullptr;
    QString m_announced;
    /// Of how the last game was left, which the next makes untrue.
    NoticeHandle m_parting{messages()};
    bool m_wasActive = false;
    /// What was last typed for a code.
    QString m_typedCode;
    bool m_hasUnread = false;
    bool m_hasWrongCode = false;
    /// For one that comes while another place is in front.
    NoticeHandle m_request{messages()};
};

} // namespace wuzi
