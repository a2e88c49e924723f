#pragma once

#include "core/session/play_session.h"
#include "ui/place/feature.h"

namespace wuzi {

class AnalysePlace;
class ChatPanel;
class PlayPlace;

/// Shows in Analyse the record that the user and a friend go through together, and keeps the two boards on
/// one position for as long as its tab is in front.
class TogetherMode : public Feature {
    Q_OBJECT

public:
    TogetherMode(Shell& shell, PlayPlace& play, AnalysePlace& analyse, PlaySession& session);

private:
    void updateTexts() override;
    void share(const GameModel& source);
    void takeUp(bool isFriendsWish);
    void openRecord();
    bool isOnBoard() const;
    void followBoard();
    void keepEveryMove();
    void followFriend();
    void makeCard();
    void showCard();

    PlayPlace& m_play;
    AnalysePlace& m_analyse;
    net::NetworkGame& m_network;
    net::JointStudy& m_study;
    /// What a friend has been invited to, until they come.
    std::shared_ptr<SharedRecord> m_lesson;
    NodeId m_lessonNode = NodeId::Root;
    bool m_wasOnBoard = false;
    Card* m_card = nullptr;
    QLabel* m_status = nullptr;
    ChatPanel* m_chat = nullptr;
    QPushButton* m_return = nullptr;
    QPushButton* m_stop = nullptr;
    NoticeHandle m_invitation{messages()};
};

} // namespace wuzi
