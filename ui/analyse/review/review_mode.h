#pragma once

#include "core/preparation/outside_review.h"
#include "core/puzzles/puzzle.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"
#include "ui/place/line_show.h"

namespace wuzi {

class ReviewPanel;

/// Reviews the game on the board, stores the review in its record, and shows what a record holds.
class ReviewMode : public AnalyseFeature {
    Q_OBJECT

public:
    ReviewMode(BoardPlace& owner, Tabs& tabs);

    /// Brings its panel to the front, at the move on the board.
    void showEveryMove();
    /// Someone who is looking through the game, or still playing it, is left where they are.
    void goToKeyError();

signals:
    void practiceWanted(const wuzi::Puzzles& mistakes);
    void lessonWanted(int lesson);
    /// Of a finished game of the current person's, who held `colour`.
    void momentsWanted(const wuzi::Review& review, wuzi::Stone colour);
    /// The review that was shown is no longer.
    void closed();
    void gameReviewed(const wuzi::GameRecord& game, const wuzi::Review& review);

private:
    void updateTexts() override;
    void leaveGame();
    void toggle();
    /// With an `engine`, its time grows as the nodes do.
    void begin(std::uint64_t nodes, const QString& engine = {});
    /// Empty if the review is Wuzi's, or its engine is not on this computer.
    QString knownEngineOfReview() const;
    void finish(const Review& review);
    /// Leads to the moments, or else to the turning point.
    void present();
    void close();
    void followRecord();
    void showReview();
    void makePanel();
    void showMarks(const ReviewedMove* reviewed);
    void showMe();
    void showLine(bool isOfBetterMove);
    void goToMove(int movesMade);
    void goToNextMistake();
    void tryAgain();
    /// The node of the better move, if its mark is on `point`.
    NodeId betterMoveAt(Point point) const;
    int movesMade() const;
    /// The move on the board, if it has its findings; else null.
    const ReviewedMove* shownMove() const;
    bool isOnError() const;
    Stone viewer() const;
    /// Those that Next mistake stops at.
    std::vector<int> listedMistakes() const;

    LineShow m_show{board()};
    ReviewPanel* m_panel = nullptr;
    /// As far as the viewer can see. It has no moves while the panel is closed.
    Review m_review;
    NodeId m_end = NodeId::Root;
    /// As it was at the last change to the record.
    NodeId m_endOfGame = NodeId::Root;
    Task<OutsideReview> m_reviewing;
};

} // namespace wuzi
