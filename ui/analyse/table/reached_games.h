#pragma once

#include "core/database/explorer.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"
#include "ui/analyse/table/game_filter_dialog.h"

namespace wuzi {

class VariationView;
class GamesCard;

/// The games of the database that reached the position: which of them count, and opening one.
class ReachedGames : public AnalyseFeature {
    Q_OBJECT

public:
    ReachedGames(BoardPlace& owner, Tabs& tabs, VariationView& variations);

    const GameQuery& query() const { return m_query; }
    /// Call it once, before showGames().
    QWidget* makeCard();
    void showGames(const GamesAtPosition& games, GamesElsewhere elsewhere);

signals:
    void queryChanged();

private:
    void chooseFilter();
    void visit(const GameRecord& game, NodeId node);
    void open(qint64 id);

    VariationView& m_variations;
    GameQuery m_query;
    /// As they were when the filter was chosen.
    FilterChoices m_choices;
    GamesCard* m_card = nullptr;
    NoticeHandle m_notice{messages()};
    Task<DatabaseAnswer<FilterChoices>> m_listing;
    Task<DatabaseAnswer<std::optional<GameOnBoard>>> m_loading;
};

} // namespace wuzi
