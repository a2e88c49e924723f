#pragma once

#include "core/play/thinker.h"
#include "core/practice/puzzle.h"
#include "ui/analyse/line_preview.h"

namespace wuzi {

class ReviewPanel;

/// Reviews the game on the board, stores the review in its record, and shows what a record holds.
class ReviewMode : public Feature {
    Q_OBJECT

public:
    ReviewMode(const WindowParts& parts, UndoActions& undo, LinePreview& preview);

    /// If the mark of a better move is on `point`, goes to that move and returns true.
    bool showBetterMoveAt(Point point);

signals:
    void practiceWanted(const wuzi::Puzzles& mistakes);

private:
    void updateTexts() override;
    void toggle();
    void run();
    void showProgress();
    void finish(const Review& review);
    void cancel();
    void close();
    void followRecord();
    void showReview();
    void showMarks(const ReviewedMove* reviewed);
    void goToMove(int movesMade);
    void goToNextMistake();
    void tryAgain();
    int movesMade() const;
    std::vector<int> ownMistakes() const;

    UndoActions& m_undo;
    LinePreview& m_preview;
    QAction* m_isShown;
    QAction* m_nextMistake;
    QAction* m_tryAgain;
    ReviewPanel* m_panel = nullptr;
    /// Has no moves while the panel is closed.
    Review m_review;
    NodeId m_end = NodeId::Root;
    bool m_isRunning = false;
    Thinker m_thinker{0};
};

} // namespace wuzi
