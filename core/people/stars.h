#pragma once

#include "core/game/game_setup.h"

namespace wuzi {

/// What a person has won against one opponent.
struct Stars {
    static constexpr int most = 3;

    int count() const { return (win ? 1 : 0) + (unaided ? 1 : 0) + (asWhite ? 1 : 0); }

    bool win = false;
    /// A win with no hint, no warning and no move taken back.
    bool unaided = false;
    bool asWhite = false;

    bool operator==(const Stars&) const = default;
};

/// What one game has changed for its owner.
struct Credit {
    /// Those that they did not have before.
    Stars newStars{};
    /// The sparring partner from now on, if it has changed.
    std::optional<PlayerChoice> partner{};
};

} // namespace wuzi
