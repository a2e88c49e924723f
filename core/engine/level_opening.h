#pragma once

#include "core/engine/search.h"

#include <stop_token>

namespace wuzi {

/// The first `stones` moves of a game, Black's first, placed so that neither colour is the better choice. It
/// tries a number of random openings within `limits`, which are for the whole call, and keeps the most level.
/// `stones` is from 1 to 7.
std::vector<Point> levelOpening(Variant variant, int stones, Search& search, const SearchLimits& limits,
                                std::uint64_t seed, const std::stop_token& stop = {});

} // namespace wuzi
