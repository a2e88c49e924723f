#pragma once

namespace wuzi {

// How the root of a record states a puzzle's task.

inline constexpr const char* goalProperty = "WZG";
/// The winner's stones: in the shortest win, or at most.
inline constexpr const char* goalMovesProperty = "WZN";
/// The points that its author asks for.
inline constexpr const char* goalPointsProperty = "WZPOINTS";

} // namespace wuzi
