#pragma once

#include "core/coach/moments.h"
#include "core/game/game_model.h"
#include "ui/kit/buttons.h"
#include "ui/kit/card.h"
#include "ui/kit/pictures.h"
#include "ui/place/shell.h"

#include <QLabel>
#include <QScrollArea>

namespace wuzi {

class MoveList;
class ReviewGraph;

/// The moments of a review, and the question or the answer of the one in hand.
class MomentsPanel : public QScrollArea {
    Q_OBJECT

public:
    struct Overview {
        Review review;
        Moments moments;
        QString result;
        /// The opponent's, if it has one.
        QString face;
        /// Whether there is a computer to play on against, and to play again.
        bool offersGames;
    };
    struct Step {
        /// Among the moments; past them for the last word.
        int index;
        QString heading;
        QString text;
        QString feedback{};
        Card::Tone tone = Card::Tone::Attention;
        /// Nothing is left but to go on.
        bool isDone = false;
        /// In the last word, if there is a lesson to offer.
        QString lesson{};
    };

    MomentsPanel(const Overview& overview, const Shell& shell, GameModel& model, QWidget* parent);

    void showStep(const Step& step);

signals:
    void stepChosen(int index);
    void movesChosen(int movesMade);
    void lessonWanted();
    void playOnWanted();
    void playAgainWanted();
    void everyMoveWanted();

private:
    void addHeading(const Overview& overview);
    void addQuestion(const Shell& shell);
    QPushButton* addButton(QBoxLayout& row, const QString& text, void (MomentsPanel::*signal)());

    Moments m_moments;
    bool m_offersGames;
    QBoxLayout* m_column;
    ReviewGraph* m_graph = nullptr;
    Segments* m_steps = nullptr;
    Card* m_card = nullptr;
    MoveList* m_moves = nullptr;
    QLabel* m_heading = nullptr;
    QLabel* m_text = nullptr;
    QLabel* m_feedback = nullptr;
    QPushButton* m_hint = nullptr;
    QPushButton* m_show = nullptr;
    QPushButton* m_next = nullptr;
    QPushButton* m_lesson = nullptr;
    QPushButton* m_playOn = nullptr;
    QPushButton* m_playAgain = nullptr;
    int m_index = 0;
};

} // namespace wuzi
