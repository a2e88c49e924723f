#pragma once

#include "core/study/review.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"
#include "ui/analyse/review/batch_game.h"

namespace wuzi {

/// Reviews games one after another, in the background, and stores each review in its game's record.
class BatchReview : public AnalyseFeature {
    Q_OBJECT

public:
    BatchReview(BoardPlace& owner, Tabs& tabs);

    /// While a batch runs, these two add to it. `games` are places in the document in front.
    void reviewOfDocument(const QList<int>& games);
    void reviewMine(const QList<GameId>& ids);

signals:
    void gameReviewed(const wuzi::GameRecord& game, const wuzi::Review& review);

private:
    void add(const QList<BatchGame>& games);
    void reviewNext();
    /// Null, and with the cause as the game's state, if it cannot be had.
    std::shared_ptr<SharedRecord> recordOf(BatchGame& game) const;
    void take(const Review& review);
    void store(SharedRecord& shared, const BatchGame& game, const Review& review);
    void end();
    void showSummary();
    void show(const BatchGame& game);

    QList<BatchGame> m_games;
    /// The games before this one have been dealt with.
    qsizetype m_next = 0;
    /// Keeps one of my games in memory, and locked, while it is reviewed.
    std::shared_ptr<SharedRecord> m_held;
    ProgressRow m_row{messages()};
    NoticeHandle m_notice{messages()};
    Task<Review> m_reviewing;
};

} // namespace wuzi
