#pragma once

#include "core/engine/search.h"
#include "core/rules/opening.h"

#include <stop_token>

namespace wuzi {

struct OpeningEffort {
    /// For one step, or for all the offers together. A stone that a choice of colour follows gets four times
    /// as many.
    std::uint64_t nodes = 450'000;
    std::uint64_t seed = 0;
};

/// What the computer does at the present step: one of the best ways by the valuation. What a later stone will
/// level anyway is left to chance, so that openings vary. Blocks; after a stop it still gives an allowed act.
OpeningAct judgeOpening(const Position& position, const Opening& opening, Search& search,
                        const OpeningEffort& effort, const std::stop_token& stop = {});

struct LevellingRequest {
    Position position{};
    /// From 1 to 3.
    int stones = 1;
    /// The score to aim at, for the side that is to move now.
    int target = 0;
    std::vector<Point> excluded{};
};

/// The legal stones that leave the game most level; fewer if every other point ends the game.
std::vector<Move> levellingStones(const LevellingRequest& request, Search& search,
                                  const OpeningEffort& effort, const std::stop_token& stop = {});

/// The stones of Protocol::Balanced. The same seed gives the same ones.
std::vector<Move> dealBalancedOpening(Variant variant, std::uint64_t seed, const std::stop_token& stop = {});

} // namespace wuzi
