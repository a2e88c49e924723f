#pragma once

#include "core/game/game_setup.h"

namespace wuzi {

/// What evens out a game between a parent and a child.
struct Assistance {
    static constexpr int maxStones = 3;

    /// Who is helped; Stone::None for nobody.
    Stone colour = Stone::None;
    /// They stand on the board before the first move.
    int stones = 0;
    /// Whether that side is shown the other's threes and fours.
    bool warns = false;

    /// The colour, the number of stones, and 1 for warnings; nothing if nobody is helped.
    QStringList toTexts() const;
    static Assistance fromTexts(const QStringList& texts);
    bool operator==(const Assistance&) const = default;
};

/// A game's set-up, with who plays it and what carries over to the next one. All by the colours at its start.
struct GamePlan {
    GameSetup setup{};
    /// Of people; empty for one without a name.
    QString blackName{};
    QString whiteName{};
    Assistance assistance{};
    /// Whether a person changes colours with the computer after each game. Two people always do.
    bool takesTurns = false;

    bool isBetweenPeople() const { return setup.black.isHuman() && setup.white.isHuman(); }
    /// The colour of the only person at this machine; Stone::None if there are two, or none.
    Stone loneHuman() const;
    /// The computer, if one person plays against it.
    std::optional<PlayerChoice> computerOpponent() const;
    /// Extra stones would break an opening protocol, and Renju's balance.
    bool allowsHandicap() const;
    /// The same two, with the same colours, under the same rule.
    bool hasPlayersOf(const GamePlan& other) const;
    /// Whether rematches lead from one to the other, whatever the people are called.
    bool hasChoicesOf(const GamePlan& other) const;
    bool changesColours() const { return takesTurns || isBetweenPeople(); }
    GamePlan swapped() const;

    void remember(QSettings& settings, const QString& group) const;
    static GamePlan remembered(const QSettings& settings, const QString& group);
    /// The names and the help of the last game between two people.
    static GamePlan lastPair(const QSettings& settings);

    bool operator==(const GamePlan&) const = default;
};

} // namespace wuzi
