#pragma once

#include "ui/play/play_place.h"

namespace wuzi {

/// What a player can do instead of placing a stone.
class TurnActions : public PlayFeature {
    Q_OBJECT

public:
    explicit TurnActions(PlayPlace& owner);

private:
    void updateTexts() override;
    void addButtons();
    void resign();

    QPushButton* m_draw = nullptr;
    QPushButton* m_resign = nullptr;
    QPushButton* m_resume = nullptr;
    QPushButton* m_takeBack = nullptr;
    NoticeHandle m_question{messages()};
};

} // namespace wuzi
