#pragma once

#include <array>

/// `wuzi-mine calibrate` writes this file. Run it when the weights or the search change.
namespace wuzi::engine {

/// For the levels 4 to 7, in points.
inline constexpr std::array<int, 4> fittedLevelNoises{710, 550, 410, 285};
/// By rule: the score that is odds of e to 1 in the engine's own games.
inline constexpr std::array<int, 5> fittedChanceScales{270, 260, 250, 430, 440};

} // namespace wuzi::engine
