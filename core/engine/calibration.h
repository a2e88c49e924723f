#pragma once

#include <array>

/// Written by `wuzi-mine calibrate`, which must be run again when the weights or the search change.
namespace wuzi::engine {

/// For the levels 4 to 7, in points.
inline constexpr std::array<int, 4> fittedLevelNoises{606, 479, 300, 230};
/// By rule: the score that is odds of e to 1 in the engine's own games.
inline constexpr std::array<int, 5> fittedChanceScales{362, 364, 241, 574, 813};

} // namespace wuzi::engine
