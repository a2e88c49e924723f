#pragma once

#include "core/database/explorer.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class GameBrowser;
class GamesCard;
class ListedGamesModel;
class ListedGameTools;
class Workbench;

/// The games of the database that reached the position: which of them count, and their list.
class ReachedGames : public AnalyseFeature {
    Q_OBJECT

public:
    ReachedGames(BoardPlace& owner, Tabs& tabs, Workbench& bench);

    const GameQuery& query() const { return m_query; }
    /// Call it once, before showGames().
    QWidget* makeCard();
    /// After each look-up of the position on the board. The list keeps its place unless its games have
    /// changed.
    void showGames(const GamesAtPosition& games, GamesElsewhere elsewhere);

signals:
    void queryChanged();

private:
    void chooseFilter();

    Workbench& m_bench;
    ListedGameTools* m_tools;
    GameBrowser* m_browser;
    GameQuery m_query;
    ListedGamesModel* m_games = nullptr;
    GamesCard* m_card = nullptr;
};

} // namespace wuzi
