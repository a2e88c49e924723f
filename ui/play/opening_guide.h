#pragma once

#include "ui/play/play_feature.h"

class QLabel;
class QPushButton;
class QSpinBox;

namespace wuzi {

/// Leads the players through an opening protocol: says what is due, offers the choices, and shows the allowed
/// area and the fifth moves on the board.
class OpeningGuide : public PlayFeature {
    Q_OBJECT

public:
    OpeningGuide(BoardPlace& owner, PlaySession& session);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void updateTexts() override { showStep(); }
    void makeCard();
    void showStep();
    BoardMarks stepMarks() const;

    Card* m_card = nullptr;
    QLabel* m_heading = nullptr;
    QLabel* m_task = nullptr;
    QPushButton* m_stay = nullptr;
    QPushButton* m_swap = nullptr;
    QPushButton* m_alternative = nullptr;
    QSpinBox* m_number = nullptr;
    QPushButton* m_declare = nullptr;
    /// The step for which the focus was last placed.
    Opening m_focused;
};

} // namespace wuzi
