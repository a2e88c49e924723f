#pragma once

#include "core/database/explorer.h"
#include "ui/analyse/games/listed_games_view.h"

class QBoxLayout;
class QLabel;
class QMenu;
class QPushButton;

namespace wuzi {

/// A list of games, with the buttons that filter, sort, open and save it.
class GamesCard : public QWidget {
    Q_OBJECT

public:
    GamesCard(ListedGamesModel& games, ListedGamesView::Width width, QWidget* parent);

    /// Says what the games were filtered by, and the player's score in `games`. Empty if they were not.
    void showFilter(const QString& filter, const GamesAtPosition& games = {});
    /// Unless there are none, a button leads to these games.
    void offer(GamesElsewhere elsewhere);
    ListedGamesView& list() const { return *m_list; }

signals:
    void filterWanted();
    void openingWanted(const std::vector<qint64>& ids);
    void savingWanted(const std::vector<qint64>& ids);
    void wideListWanted();
    void ruleChosen(wuzi::Rule rule);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// A button of the top row.
    QPushButton* addButton(const char* name);
    QPushButton* addMenuButton(const char* name, void (GamesCard::*fill)(QMenu&));
    void fillSortMenu(QMenu& menu);
    void fillListMenu(QMenu& menu);
    void showTexts();

    ListedGamesModel& m_games;
    ListedGamesView::Width m_width;
    QBoxLayout* m_top;
    QPushButton* m_filterButton;
    QPushButton* m_sortButton;
    QPushButton* m_listButton;
    QLabel* m_filter;
    QPushButton* m_offer;
    ListedGamesView* m_list;
    QStringList m_filterLines;
    Rule m_offeredRule = Rule::Freestyle;
};

} // namespace wuzi
