#pragma once

#include "ui/analyse/analyse_place.h"

namespace wuzi {

class Card;

/// In a library, moves are only tried. This says so, and keeps them when asked.
class TriedMoves : public AnalyseFeature {
    Q_OBJECT

public:
    explicit TriedMoves(AnalysePlace& owner);

private:
    void updateTexts() override { showCard(); }
    void showCard();

    Card* m_card = nullptr;
    QLabel* m_text = nullptr;
};

} // namespace wuzi
