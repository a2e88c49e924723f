#pragma once

#include "core/game/game_setup.h"

namespace wuzi {

/// The computer that follows one person, so that they win about half of their games.
struct Sparring {
    static constexpr int weakest = 10;
    static constexpr int strongest = 70;

    /// The level, in tenths.
    int strength = 20;
    int games = 0;

    PlayerChoice player() const { return PlayerChoice::following(strength); }
    /// Stronger after the person's win and weaker after a loss, in steps that shrink as games add up.
    Sparring after(bool personWon) const;

    /// The level to play one move at. Mixing two neighbouring levels gives every strength between them.
    static int levelForMove(int level, int tenths, std::uint64_t chance);

    /// `firstLevel` is for a person who has not played it yet.
    static Sparring remembered(const QSettings& settings, const QString& key, int firstLevel);
    void remember(QSettings& settings, const QString& key) const;
};

} // namespace wuzi
