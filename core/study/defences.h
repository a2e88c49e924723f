#pragma once

#include "core/study/forced_wins.h"

namespace wuzi {

/// With less of a chance than this, a defence does not hold, though it is not proven to lose.
inline constexpr double leastHope = 0.15;

/// What is known of one move against a threat.
struct Defence {
    enum class Standing : std::uint8_t {
        /// The full search, quiet threats included, finds the game playable afterwards.
        Holds,
        /// No fours or threats beat it. The full search has not looked yet, or sees little hope.
        NoQuickLoss,
        /// A four that must be blocked, after which the threat is still there.
        Delays,
        Unsettled,
        Loses
    };

    Move move;
    Standing standing = Standing::Unsettled;
    /// The attacker's win if it loses; the block if it delays.
    std::vector<Move> line{};
    /// If it loses: no defence lasts longer against that win.
    int plies = 0;
};

using Defences = std::vector<Defence>;

/// Gives the full search a look at `move`, and up to sixteen times the `nodes` if it seems lost. Blocks.
Defence examineDefence(const Position& position, Move move, std::uint64_t nodes,
                       const std::stop_token& stop = {});

/// Tries every legal point against fours and threats, and then examines those that are left. Blocks;
/// `onProgress` hears all that is known so far, and a percentage.
Defences examineDefences(const Position& position, const std::vector<Move>& likely, std::uint64_t nodes,
                         const std::stop_token& stop = {},
                         const std::function<void(const Defences&, int)>& onProgress = {});

} // namespace wuzi
