#pragma once

#include "core/engine/search.h"

#include <algorithm>
#include <array>

namespace wuzi::engine {

/// How a player who does not read ahead goes wrong. Chances are in percent, for a solid shape along a row or
/// a column; gaps and diagonals are missed more often.
struct Oversights {
    int four = 0;
    int three = 0;
    int two = 0;
    /// How much chance is added to the promise of each move.
    int whim = 0;
};

struct Level {
    /// Set for the levels that play by instinct, without a search.
    std::optional<Oversights> oversights{};
    std::optional<std::uint64_t> nodes{};
    std::optional<int> depth{};
};

/// By level. The steps are set by matches, so that each level from 2 to 7 scores 70 to 90% against the one
/// below. The gentlest loses about half of its games to a child who only builds their own row.
inline constexpr std::array<Level, maxLevel + 1> levels{{
    {.oversights = Oversights{.four = 28, .three = 58, .two = 75, .whim = 300}},
    {.oversights = Oversights{.four = 15, .three = 45, .two = 60, .whim = 300}},
    {.oversights = Oversights{.four = 0, .three = 13, .two = 35, .whim = 220}},
    {.oversights = Oversights{.four = 0, .three = 1, .two = 8, .whim = 90}},
    {.nodes = 1'000, .depth = 1},
    {.nodes = 90},
    {.nodes = 270},
    {.nodes = 600},
    {},
}};

/// This level and those above it search. Below the highest, Tuning::levelNoises sets their strength.
inline constexpr int firstSearchingLevel =
    gentleLevel +
    std::ranges::count_if(levels, [](const Level& level) { return level.oversights.has_value(); });

} // namespace wuzi::engine
