#pragma once

#include "core/support/task.h"
#include "ui/games/game_remover.h"
#include "ui/games/game_rows.h"
#include "ui/kit/widget_style.h"
#include "ui/place/shell.h"

class QLineEdit;
class QListView;

namespace wuzi {

/// Lists my games, drafts and recent files. It owns none of them, and opens them in other places.
class GamesPlace : public Place {
    Q_OBJECT

public:
    /// Gives the games with a friend that nobody here has left for good.
    using SeatFinder = std::function<QList<GameId>()>;

    /// The games of `played` and of `tabs` are in use, and cannot be removed.
    GamesPlace(Shell& shell, RecentWork& recentWork, const GameModel& played, const Tabs& tabs,
               SeatFinder findSeats);

    const GameRows& rows() const { return m_rows; }

    QBoxLayout& noticeColumn() override { return *static_cast<QBoxLayout*>(layout()); }
    bool isDetour() const override { return true; }
    void setVisible(bool isVisible) override;
    void takeFocus() override;
    void escape() override { shell().goBack(); }

signals:
    void continueWanted(const wuzi::GameId& id);
    void reviewWanted(const wuzi::GameId& id);
    void reviewOfAllWanted(const QList<wuzi::GameId>& ids);
    void recordWanted(const wuzi::RecentWork::Entry& entry);

private:
    void makePage();
    void makeRemoveAction();
    void showTexts();
    void showView();
    void showRows();
    void refresh();
    void readGames();
    PlayedGames withSeats(PlayedGames played) const;
    void creditEarlierWins();
    /// Unless several rows are selected, all the listed games count.
    bool hasSelection() const;
    void reviewAll();
    void showRemoveAction();
    void removeSelected();
    void dropRows(const QList<GameId>& ids);
    void choose(const QModelIndex& index);

    GameLibrary& m_library;
    RecentWork& m_recentWork;
    People& m_people;
    GameRows m_rows{m_people, nullptr};
    GameRemover m_remover;
    SeatFinder m_findSeats;
    /// Where a list that has changed is entered: at its top, or where a game has just been removed.
    int m_startRow = 0;
    // Made at the first visit.
    QLabel* m_heading = nullptr;
    QLabel* m_summary = nullptr;
    Segments* m_views = nullptr;
    QLineEdit* m_search = nullptr;
    QListView* m_list = nullptr;
    QLabel* m_nothing = nullptr;
    QAction* m_remove = nullptr;
    Task<PlayedGames> m_reading;
    Task<PlayedGames> m_crediting;
};

} // namespace wuzi
