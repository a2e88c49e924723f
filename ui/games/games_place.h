#pragma once

#include "core/document/played_games.h"
#include "ui/place/recent_work.h"
#include "ui/place/shell.h"

class QLabel;
class QListWidget;

namespace wuzi {

class GameList;

/// Lists my games, drafts and recent files. It owns none of them, and opens them in other places.
class GamesPlace : public Place {
    Q_OBJECT

public:
    GamesPlace(Shell& shell, Autosave& autosave, RecentWork& recentWork);

    void takeFocus() override;
    void escape() override { shell().goBack(); }

signals:
    void continueWanted(const QString& path);
    /// With `reviews`, the review is to be run as well.
    void gameWanted(const QString& path, bool reviews);
    void recordWanted(const wuzi::RecentWork::Entry& entry);

private:
    void makePage();
    void readGames();
    void showGames(const PlayedGames& played);
    void makeList();
    void showRecords();
    void showTexts();

    Autosave& m_autosave;
    RecentWork& m_recentWork;
    PlayedGames m_played;
    QList<RecentWork::Entry> m_entries;
    // Made at the first visit.
    QLabel* m_gamesHeading = nullptr;
    QLabel* m_noGames = nullptr;
    GameList* m_games = nullptr;
    QLabel* m_recordsHeading = nullptr;
    QListWidget* m_records = nullptr;
    JobHandle m_job{shell().messages()};
    BackgroundJob<PlayedGames> m_reading;
};

} // namespace wuzi
