#pragma once

#include "core/coach/standing.h"
#include "core/support/task.h"
#include "ui/place/place.h"

class QLabel;
class QPushButton;

namespace wuzi {

class PracticeSets;
class ProgressPage;

/// Shows the current person's progress, from their diary and their games. It owns neither.
class MePlace : public Place {
    Q_OBJECT

public:
    MePlace(Shell& shell, PracticeSets& sets);

    QBoxLayout& noticeColumn() override { return *static_cast<QBoxLayout*>(layout()); }
    bool isDetour() const override { return true; }
    void setVisible(bool isVisible) override;
    void takeFocus() override;
    void escape() override;

signals:
    void gameWanted(const wuzi::GamePlan& plan);
    void reviewWanted(const wuzi::GameId& id);

private:
    void refresh();
    void study();
    void showPage(const QList<PlayedGames::Game>& games, const QList<StudiedGame>& studied);
    void dropPage();

    PracticeSets& m_sets;
    // Made at the first visit.
    QLabel* m_heading = nullptr;
    QPushButton* m_switch = nullptr;
    ProgressPage* m_page = nullptr;
    PlayedGames m_played;
    PlayedGames m_removed;
    /// By the game, its last change, the colour and the reach, since studying one takes a search.
    QHash<QString, StudiedGame> m_studied;
    /// My games, and the removed ones.
    Task<std::pair<PlayedGames, PlayedGames>> m_reading;
    Task<QHash<QString, StudiedGame>> m_studying;
};

} // namespace wuzi
