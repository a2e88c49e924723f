#pragma once

#include "core/database/explorer.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_place.h"
#include "ui/analyse/table/game_filter_dialog.h"

namespace wuzi {

class GamesCard;

/// The games of the database that reached the position: which of them count, and opening one.
class ReachedGames : public AnalyseFeature {
    Q_OBJECT

public:
    explicit ReachedGames(AnalysePlace& owner);

    const GameQuery& query() const { return m_query; }
    /// Call it once, before showGames().
    QWidget* makeCard();
    void showGames(const GamesAtPosition& games, GamesElsewhere elsewhere);

signals:
    void queryChanged();

private:
    void chooseFilter();
    void open(qint64 id);

    GameQuery m_query;
    /// As they were when the filter was chosen.
    FilterChoices m_choices;
    GamesCard* m_card = nullptr;
    Task<DatabaseAnswer<FilterChoices>> m_listing;
    Task<DatabaseAnswer<std::optional<GameOnBoard>>> m_loading;
};

} // namespace wuzi
