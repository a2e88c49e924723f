#pragma once

#include "core/engine/search.h"
#include "core/rules/opening.h"

#include <stop_token>

namespace wuzi {

struct OpeningEffort {
    /// For each position weighed. A step weighs up to some sixty.
    std::uint64_t nodes = 15'000;
    std::uint64_t seed = 0;
};

/// What the computer does at the present step. Ahead of the opponent's last swap it makes the position as
/// level as it can; otherwise it does the best for its colour. Blocks; after a stop it still gives an allowed
/// act.
OpeningAct judgeOpening(const Position& position, const Opening& opening, Search& search,
                        const OpeningEffort& effort, const std::stop_token& stop = {});

/// The stones of Protocol::Balanced. The same seed gives the same ones.
std::vector<Move> dealBalancedOpening(Variant variant, std::uint64_t seed, const std::stop_token& stop = {});

} // namespace wuzi
