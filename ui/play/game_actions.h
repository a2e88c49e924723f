#pragma once

#include "ui/play/play_place.h"

namespace wuzi {

/// The ways to start a game.
class StartActions : public PlayFeature {
    Q_OBJECT

public:
    explicit StartActions(PlayPlace& owner);

private:
    /// After a game against the computer: the same, one level up for a winner and one down for a loser.
    std::optional<GameSetup> setupAtOtherLevel() const;
    void chooseNewGame();
    void playAgain();
    void playComputer();
    /// The present game's setup or, in a network game, the last one chosen.
    GameSetup presentSetup() const;
    void start(const GameSetup& setup);
};

/// What a player can do instead of placing a stone.
class TurnActions : public PlayFeature {
    Q_OBJECT

public:
    explicit TurnActions(PlayPlace& owner);
};

} // namespace wuzi
