#pragma once

#include "core/engine/search/move_order.h"
#include "core/engine/search/node.h"

namespace wuzi::engine {

/// Decides which nodes are cut short, which moves are tried, and how deep. A move's rarity is minus its
/// promise.
class Selectivity {
public:
    Selectivity(const FastBoard& board, const Tuning& tuning) : m_board(board), m_tuning(tuning) {}

    static int deficitOf(const Node& node);
    /// That `move`, if it is tried next, beats the window; in 1/promiseScale.
    static int logOddsOf(const Node& node, RankedMove move);

    /// How far above the window an estimate must lie to be trusted, and how far below.
    Value cutMarginOf(const Node& node) const;
    Value razorMarginOf(const Node& node) const;
    /// Where only a proven win counts: whether the attacker lacks too much of one for the depth that is left.
    bool isHopeless(Value attackersValue, int marginPerPly, Depth depth) const;

    /// Whether `entry` tells as much as a search of `node` would.
    bool isDeepEnough(const TranspositionTable::Entry& entry, const Node& node) const;
    /// The node's depth, less what its lead or the lack of a good stored move takes away.
    Depth depthOfMoves(const Node& node) const;

    int movesAllowed(Depth depth) const;
    int rarityAllowed(const Node& node) const;
    bool isPruned(const Node& node, RankedMove move) const;
    bool isWastedFour(const Node& node, Cell cell) const;

    Depth depthAfter(const Node& node, Cell cell) const;
    Depth lateMoveReduction(Depth depth, int moveNumber) const;
    Depth reductionOf(const Node& node, RankedMove move) const;

private:
    const FastBoard& m_board;
    const Tuning& m_tuning;
};

} // namespace wuzi::engine
