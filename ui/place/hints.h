#pragma once

#include "core/study/hint.h"
#include "core/support/task.h"
#include "ui/kit/card.h"
#include "ui/place/board_place.h"

class QLabel;
class QPushButton;

namespace wuzi {

/// Gives a hint in three steps, on a card and on the board: the idea, the stones, the move. In a lost
/// position it offers to go back.
class Hints : public BoardFeature {
    Q_OBJECT

public:
    explicit Hints(BoardPlace& owner);

private:
    void updateTexts() override { close(); }
    void ask();
    void find();
    void findWayBack();
    void takeOffer();
    void showHint();
    /// With no `offer`, the card has only its Close button.
    void showCard(const QString& sentence, const QString& offer = {});
    void close();

    std::optional<Hint> m_hint;
    HintStep m_step = HintStep::Idea;
    /// In a lost position: the last where the same side could still be saved.
    NodeId m_wayBack = NodeId::None;
    /// Made at the first hint.
    Card* m_card = nullptr;
    QLabel* m_sentence = nullptr;
    QPushButton* m_offer = nullptr;
    QPushButton* m_close = nullptr;
    Task<Hint> m_finding;
    Task<std::optional<std::size_t>> m_lookingBack;
};

} // namespace wuzi
