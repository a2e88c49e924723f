#pragma once

#include "core/study/review.h"
#include "ui/analyse/widgets/line_list.h"

#include <QScrollArea>

class QLabel;
class QPushButton;

namespace wuzi {

class Card;
class ReviewGraph;

/// A review: the graph, the accuracies, and what there is to say about the move on the board.
class ReviewPanel : public QScrollArea {
    Q_OBJECT

public:
    ReviewPanel(const QList<QAction*>& commands, QWidget* parent);

    /// `movesMade` counts the reviewed moves that are on the board; `isOnLine` if no others are.
    void showReview(const Review& review, const GameTree& tree, int movesMade, bool isOnLine);
    void retranslate();
    LineList& lines() const { return *m_lines; }
    /// The heading and the sentence, for a screen reader.
    QString spokenText() const;

signals:
    void movesChosen(int movesMade);

private:
    void showMove(const ReviewedMove& reviewed, int number, const GameTree& tree);

    ReviewGraph* m_graph;
    QLabel* m_summary;
    Card* m_verdictCard;
    QLabel* m_heading;
    QLabel* m_sentence;
    LineList* m_lines;
};

} // namespace wuzi
