#pragma once

#include "ui/place/feature.h"

namespace wuzi {

/// The ways to start a game.
class StartActions : public Feature {
    Q_OBJECT

public:
    explicit StartActions(const WindowParts& parts);

private:
    void updateTexts() override { offerOtherLevel(); }
    void offerOtherLevel();
    /// After a game against the computer: the same, one level up for a winner and one down for a loser.
    std::optional<GameSetup> setupAtOtherLevel() const;
    void chooseNewGame();
    void playAgain();
    void playComputer();
    /// The present game's setup or, in a record under study or a network game, the last one chosen.
    GameSetup presentSetup() const;
    void start(const GameSetup& setup);

    QAction* m_otherLevel;
    QPushButton* m_otherLevelButton = nullptr;
};

/// What a player can do instead of placing a stone.
class TurnActions : public Feature {
    Q_OBJECT

public:
    explicit TurnActions(const WindowParts& parts);
};

} // namespace wuzi
