#pragma once

#include "core/game/game_setup.h"

#include <QCoreApplication>

namespace wuzi {

/// Whom the user asks to play against, in words such as "computer 3 white".
struct Opponent {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Opponent)

public:
    /// `words` are in lower case. "computer" with no number plays at `lastLevel`.
    static std::optional<Opponent> parse(const QString& words, int lastLevel);
    /// Whether `word` names a kind of opponent.
    static bool isKind(const QString& word);
    /// What can be typed.
    static QString help();

    /// The rules and the clock of `setup`, between the user and this opponent.
    GameSetup seatedIn(GameSetup setup) const;

    PlayerChoice player{};
    Stone userColour = Stone::Black;
};

} // namespace wuzi
