#pragma once

#include "ui/play/play_place.h"
#include "ui/play/widgets/new_game_panel.h"
#include "ui/play/widgets/welcome_page.h"

namespace wuzi {

/// The ways to start a game. The column shows the welcome page, the choices of a new game, or the game.
class NewGames : public PlayFeature {
    Q_OBJECT

public:
    explicit NewGames(PlayPlace& owner);

    /// Null unless a game is being chosen.
    NewGamePanel* panel() const { return m_panel; }
    void closePanel();
    /// Asks who is to play, and starts a game from the position that `source` stands on.
    void playFrom(const GameModel& source);

private:
    void updateTexts() override;
    void addButtons();
    void openPanel(std::optional<NewGamePanel::Opponent> opponent);
    void takeWay(WelcomePage::Way way);
    void followPerson();
    void showColumn();
    void playAgain();
    void playComputer();
    /// The plan for another game like the present one or, after a network game, like the last one chosen.
    GamePlan nextPlan() const;
    /// After a game against the computer: the same, one level up for a winner and one down for a loser.
    std::optional<GamePlan> planAtOtherLevel() const;
    GamePlan forCurrentPerson(GamePlan plan) const;
    void start(const GamePlan& plan, const Properties& score = {});

    WelcomePage* m_welcome = nullptr;
    NewGamePanel* m_panel = nullptr;
    QPushButton* m_review = nullptr;
    /// The start of the last game that was asked for, which is shown even before its first move.
    QDateTime m_chosenStart;
};

} // namespace wuzi
