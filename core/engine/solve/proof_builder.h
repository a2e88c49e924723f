#pragma once

#include "core/engine/search.h"
#include "core/engine/solver.h"

#include <unordered_map>

namespace wuzi::engine {

/// The one legal point that stops a five, if the side to move must play it.
std::optional<Point> onlyBlock(const Position& position);

/// Writes out a win that is known to exist: every defence is played, and the win is found again after it.
class ProofBuilder {
public:
    using Tree = std::shared_ptr<const ProofTree>;

    ProofBuilder(std::stop_token stop, std::function<void(std::size_t)> onProgress);

    // Each gives null if it is stopped, or if the proof grows too large.

    /// The winner is to move. `known` is a move that is proven to win.
    Tree attack(const Position& position, std::optional<Move> known = {});
    /// The loser is to move.
    Tree defend(const Position& position);

private:
    std::optional<Move> winningMove(const Position& position);

    std::stop_token m_stop;
    std::function<void(std::size_t)> m_onProgress;
    Search m_search{4 * Search::defaultTableBytes};
    /// By FastBoard::key(), the positions with the loser to move.
    std::unordered_map<std::uint64_t, Tree> m_proven;
};

} // namespace wuzi::engine
