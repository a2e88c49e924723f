#pragma once

#include "core/study/review.h"

#include <QScrollArea>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QPushButton;

namespace wuzi {

class Card;
class LineShow;
class ReviewGraph;
class Shell;

/// A review: the answer first, then the graph, and what there is to say about the move on the board.
class ReviewPanel : public QScrollArea {
    Q_OBJECT

public:
    struct View {
        /// How many of the reviewed moves are on the board.
        int movesMade = 0;
        /// Whether no other moves are.
        bool isOnLine = true;
        /// Who reads it; Stone::None if that is not one side.
        Stone viewer = Stone::None;
        QString blackName{};
        QString whiteName{};
        /// Whether the game is still going on in Play.
        bool isInPlay = false;
    };

    ReviewPanel(const Shell& shell, const LineShow& show, QWidget* parent);

    void showReview(const Review& review, const View& view);
    void retranslate();
    /// Whether Next mistake also stops at the opponent's.
    bool includesOpponent() const;
    /// The heading and the sentence, for a screen reader.
    QString spokenText() const;

signals:
    void movesChosen(int movesMade);
    void betterLineWanted();
    void lessonWanted(int lesson);
    void sidesChanged();

private:
    void makeAnswerCard();
    void makeVerdictCard(const Shell& shell);
    void showAnswer(const Review& review, const View& view);
    void showMove(const Review& review, int index, Stone viewer);

    const LineShow& m_show;
    QBoxLayout* m_column;
    QLabel* m_headline = nullptr;
    QLabel* m_credit = nullptr;
    std::array<QLabel*, 2> m_accuracies{};
    std::array<QLabel*, 2> m_players{};
    ReviewGraph* m_graph;
    Card* m_verdictCard = nullptr;
    QLabel* m_heading = nullptr;
    QLabel* m_sentence = nullptr;
    QPushButton* m_showMe = nullptr;
    QPushButton* m_tryAgain = nullptr;
    QPushButton* m_better = nullptr;
    QPushButton* m_lesson = nullptr;
    QPushButton* m_backToGame = nullptr;
    QCheckBox* m_bothSides;
    int m_lessonIndex = 0;
};

} // namespace wuzi
