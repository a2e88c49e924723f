#pragma once

#include "core/document/game_list_model.h"
#include "core/document/played_games.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace wuzi {

/// A list of games to filter, sort and choose from. Enter chooses the selected one.
class GameList : public QWidget {
    Q_OBJECT

public:
    /// Outside a dialog, its mnemonics would clash with those of the menu bar.
    GameList(const QList<GameSummary>& games, bool hasMnemonics, QWidget* parent);

    GameListModel& games() { return m_games; }
    /// Stays selected while the list is filtered and sorted, for as long as it is listed.
    void selectGame(int game);
    std::optional<int> selected() const;
    void chooseSelected();
    /// Puts a table of results above the list.
    void showScores(const QList<PlayedGames::Score>& scores);
    /// Below the list.
    void addButtons(QWidget* buttons);

signals:
    void selectionChanged();
    void gameChosen(int game);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addFilters(bool hasMnemonics);
    void setUpTable();
    void applyFilter();
    void showRows();

    GameListModel m_games;
    QBoxLayout* m_layout;
    QLineEdit* m_players;
    QLineEdit* m_event;
    QComboBox* m_result;
    QComboBox* m_opening;
    QComboBox* m_order;
    QTableView* m_table;
    QLabel* m_count;
    QBoxLayout* m_lastRow;
    int m_selected = 0;
};

} // namespace wuzi
