#pragma once

#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class Card;

/// Says which moves are only tried, and keeps or drops them when asked.
class TriedMoves : public AnalyseFeature {
    Q_OBJECT

public:
    TriedMoves(BoardPlace& owner, Tabs& tabs);

private:
    void updateTexts() override { showCard(); }
    void showCard();

    Card* m_card = nullptr;
    QLabel* m_text = nullptr;
};

} // namespace wuzi
