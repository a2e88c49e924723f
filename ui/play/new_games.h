#pragma once

#include "ui/play/play_feature.h"
#include "ui/play/widgets/new_game_panel.h"
#include "ui/play/widgets/welcome_page.h"

namespace wuzi {

/// The ways to start a game. The column shows the welcome page, the choices of a new game, or the game.
class NewGames : public PlayFeature {
    Q_OBJECT

public:
    NewGames(BoardPlace& owner, PlaySession& session);

    /// Null unless a game is being chosen.
    NewGamePanel* panel() const { return m_panel; }
    void closePanel();
    /// Asks who is to play, and starts a game from the position that `source` stands on.
    void playFrom(const GameModel& source);

    /// Starts at once, and leaves the choices of New game as they are.
    void play(const GamePlan& plan);
    /// Starts at once from that node of `game`, with its players.
    void playOn(const GameRecord& game, NodeId node);
    /// Another game with the players of `game`.
    void playAgain(const GameRecord& game, const GameId& id);
    /// Plays on one of my games, with the same players.
    void continueGame(const GameId& id);

signals:
    void hostingWanted(const wuzi::net::Ticket& ticket);

private:
    void updateTexts() override;
    void addButtons();
    void openPanel(std::optional<NewGamePanel::Opponent> opponent);
    void takeWay(WelcomePage::Way way);
    void showColumn();
    void showButtons();
    void playComputer();
    /// After a game against the computer: the same, one level up for a winner and one down for a loser.
    std::optional<GamePlan> planAtOtherLevel() const;
    void startWithNames(const GamePlan& plan);
    void start(const GamePlan& plan, PlaySession::Origin origin);

    WelcomePage* m_welcome = nullptr;
    NewGamePanel* m_panel = nullptr;
    QPushButton* m_again = nullptr;
    QPushButton* m_otherLevel = nullptr;
    QPushButton* m_review = nullptr;
};

} // namespace wuzi
