#pragma once

#include "ui/play/play_feature.h"

namespace wuzi {

/// What a player can do instead of placing a stone.
class TurnActions : public PlayFeature {
    Q_OBJECT

public:
    TurnActions(BoardPlace& owner, PlaySession& session);

private:
    void updateTexts() override;
    void addButtons();
    void askToPlayFromHere(Move move);
    void resign();

    QPushButton* m_draw = nullptr;
    QPushButton* m_resign = nullptr;
    QPushButton* m_resume = nullptr;
    QPushButton* m_takeBack = nullptr;
    NoticeHandle m_question{messages()};
    NoticeHandle m_rewinding{messages()};
};

} // namespace wuzi
