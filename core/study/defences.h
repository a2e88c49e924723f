#pragma once

#include "core/study/forced_wins.h"

#include <functional>

namespace wuzi {

/// With less of a chance than this, a defence does not hold, though it is not proven to lose.
inline constexpr double leastHope = 0.15;

/// What is known of one move against a threat.
struct Defence {
    enum class Standing : std::uint8_t {
        /// The full search, quiet threats included, finds the game playable afterwards.
        Holds,
        /// No win by the means that were tried beats it. The full search has not looked yet, or sees little
        /// hope.
        NoQuickLoss,
        /// A four that must be blocked, after which the threat is still there.
        Delays,
        Unsettled,
        Loses
    };

    Move move;
    Standing standing = Standing::Unsettled;
    /// The attacker's win if the move loses, or the block if it delays.
    std::vector<Move> line{};
    /// Where the move loses, no defence lasts longer against that win.
    int plies = 0;
};

using Defences = std::vector<Defence>;

// These calls block.

/// Tries `move` against the opponent's wins by `means`. The best that it finds is Standing::NoQuickLoss.
Defence tryDefence(const Position& position, Move move, WinBy means, const SolveLimits& limits,
                   const std::stop_token& stop = {});

struct DefenceSearch {
    WinBy means = WinBy::Threats;
    /// The most to spend on one move.
    std::uint64_t nodes = 1'000'000;
    /// Only wins within so many plies count.
    std::optional<int> plies{};
    /// Tried first, in this order.
    std::vector<Move> likely{};
    /// The search ends once so many moves are found to have no quick loss.
    std::size_t enough = SIZE_MAX;
};

/// Tries every legal point, the likely ones first.
Defences tryEveryDefence(const Position& position, const DefenceSearch& search,
                         const std::stop_token& stop = {});

/// The moves among `tried` that have that standing.
std::vector<Move> movesThat(Defence::Standing standing, const Defences& tried);

/// Gives the full search a look at `move`, and up to sixteen times the `nodes` if it seems lost.
Defence examineDefence(const Position& position, Move move, std::uint64_t nodes,
                       const std::stop_token& stop = {});

/// Tries every legal point against fours and threats, and then examines those that are left.
/// `onProgress` hears all that is known so far, and a percentage.
Defences examineDefences(const Position& position, const std::vector<Move>& likely, std::uint64_t nodes,
                         const std::stop_token& stop = {},
                         const std::function<void(const Defences&, int)>& onProgress = {});

} // namespace wuzi
