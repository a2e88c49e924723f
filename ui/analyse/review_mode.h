#pragma once

#include "core/play/thinker.h"
#include "core/practice/puzzle.h"
#include "ui/analyse/analyse_place.h"
#include "ui/analyse/line_preview.h"

namespace wuzi {

class ReviewPanel;

/// Reviews the game on the board, stores the review in its record, and shows what a record holds.
class ReviewMode : public AnalyseFeature {
    Q_OBJECT

public:
    ReviewMode(AnalysePlace& owner, LinePreview& preview);

private:
    void updateTexts() override;
    void toggle();
    void run();
    void finish(const Review& review);
    void cancel();
    void close();
    void followRecord();
    void showReview();
    void showMarks(const ReviewedMove* reviewed);
    void goToMove(int movesMade);
    void goToNextMistake();
    void tryAgain();
    /// The node of the better move, if its mark is on `point`.
    NodeId betterMoveAt(Point point) const;
    int movesMade() const;
    std::vector<int> ownMistakes() const;

    LinePreview& m_preview;
    ReviewPanel* m_panel = nullptr;
    /// Has no moves while the panel is closed.
    Review m_review;
    NodeId m_end = NodeId::Root;
    JobHandle m_job{messages()};
    Thinker m_thinker{0};
};

} // namespace wuzi
