#pragma once

namespace wuzi {

/// Marks a branch as a repertoire. Its values are the seats, B and W.
inline constexpr const char* repertoireProperty = "WZREP";

} // namespace wuzi
