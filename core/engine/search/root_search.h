#pragma once

#include "core/engine/search.h"
#include "core/engine/search/tree_search.h"
#include "core/engine/search/vote.h"

namespace wuzi::engine {

/// The legal points that `request` does not exclude.
CellSet allowedMoves(const FastBoard& board, const SearchRequest& request);

/// One thread's iterative deepening over the moves of the position itself.
class RootSearch {
public:
    /// The game must not be over, and some point must be allowed.
    RootSearch(const SearchRequest& request, const SearchContext& context, Experience& experience,
               Budget& budget);

    /// Returns when the budget is spent or there is no more to learn.
    void run(const std::function<void()>& onDepthDone);

    Ballot ballot();

private:
    struct RootMove {
        Cell cell;
        Value value;
        /// Minus its promise, until it has once been best.
        int rarity = 0;
    };

    std::vector<ScoredLine> bestLines();
    CellSet chooseMoves() const;
    bool isSettled(int roundsSinceProof) const;
    void searchLine(int index, Depth depth);
    Value searchMoves(int index, Value alpha, Value beta, Depth depth);
    Value valueOf(Cell cell, const TreeSearch::Attempt& attempt);
    void confirmLoss(Depth depth);

    const SearchRequest& m_request;
    const Tuning& m_tuning;
    Budget& m_budget;
    TreeSearch m_tree;
    const FastBoard& m_board = m_tree.board();
    CellSet m_allowed;
    /// The first m_lineCount are the best, in order.
    std::vector<RootMove> m_moves;
    int m_lineCount;
    /// Whether there is only one move. One that stands for its mirror images is still a choice.
    bool m_isForced;
    /// Of the last whole round.
    Depth m_depth = 0;
    /// The best value, or bound, that the latest pass over the first line has found so far.
    Value m_latestBest = infinite;
    /// Whether the moves left out of m_moves are known to lose.
    bool m_restLoses;
    /// If they had to be searched: the longest of their losses.
    Value m_slowestOfRest = -infinite;
    bool m_prefersPass = false;
};

} // namespace wuzi::engine
