#pragma once

#include "core/document/game_list_model.h"
#include "core/support/task.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;

namespace wuzi {

/// A list of games to filter, sort and choose from. Enter opens the selected one.
class GameListDialog : public QDialog {
    Q_OBJECT

public:
    GameListDialog(const QString& title, const QList<GameSummary>& games, QWidget* parent);

    GameListModel& games() { return m_games; }
    /// Stays selected while the list is filtered and sorted, for as long as it is listed.
    void selectGame(int game);
    /// Lets several games be selected, and adds a button that has them reviewed.
    void offerReview();

signals:
    void gameChosen(int game);
    /// In the order listed.
    void reviewWanted(const QList<int>& games);

private:
    void addFilters();
    void offerNames(const QList<GameSummary>& games);
    void setUpTable();
    void applyFilter();
    void showRows();
    void chooseSelected();

    GameListModel m_games;
    QBoxLayout* m_layout;
    QLineEdit* m_players;
    QLineEdit* m_event;
    QComboBox* m_result;
    QComboBox* m_opening;
    QComboBox* m_order;
    QTableView* m_table;
    QLabel* m_count;
    QPushButton* m_open = nullptr;
    int m_selected = 0;
    Task<QStringList> m_naming;
};

} // namespace wuzi
