#pragma once

#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class BatchReview;
class GameListDialog;

/// The games of an open collection.
class CollectionActions : public AnalyseFeature {
    Q_OBJECT

public:
    CollectionActions(BoardPlace& owner, Tabs& tabs, BatchReview& batch);

private:
    void updateTexts() override { dropList(); }
    void dropList();
    void showList();
    void stepThroughGames(int step);
    void showGame(int game);

    BatchReview& m_batch;
    /// Kept while its collection is open, with its filter and its order.
    GameListDialog* m_list = nullptr;
};

} // namespace wuzi
