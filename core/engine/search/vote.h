#pragma once

#include "core/engine/search.h"
#include "core/engine/search/value.h"

#include <span>

namespace wuzi::engine {

/// What one thread has found by the end of a search.
struct Ballot {
    /// Never empty.
    std::vector<ScoredLine> lines;
    /// Of its last whole round.
    Depth depth = 0;
    /// The value of its best stone, or less if an unfinished round has seen that fall.
    Value outlook = 0;

    const ScoredLine& best() const { return lines.front(); }
};

/// The best proof, if there is one. Otherwise each thread backs its move, the more the deeper it went and the
/// better it finds that move, and the deepest of the winning side speaks. A tie goes to the earlier ballot.
const Ballot& winnerOf(std::span<const Ballot> ballots);

} // namespace wuzi::engine
