#pragma once

#include "core/play/adviser.h"
#include "ui/place/board_place.h"

namespace wuzi {

/// Asks the computer for a good move, and shows it on the board and on a card.
class Hints : public BoardFeature {
    Q_OBJECT

public:
    explicit Hints(BoardPlace& owner);

private:
    void updateTexts() override { close(); }
    void showCard(const QString& sentence);
    void showHint(Move move, const QString& sentence);
    void close();

    Adviser m_adviser;
    std::optional<Move> m_move;
    /// Made at the first hint.
    Card* m_card = nullptr;
    QLabel* m_sentence = nullptr;
    QPushButton* m_play = nullptr;
    QPushButton* m_close = nullptr;
};

} // namespace wuzi
