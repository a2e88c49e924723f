#pragma once

#include "core/engine/search/four_search.h"
#include "core/engine/search/selectivity.h"
#include "core/engine/solve/four_lines.h"

namespace wuzi::engine {

/// Chance added to the evaluation. A position always gets the same amount from one seed.
struct Noise {
    std::uint64_t seed = 0;
    Value amplitude = 0;
};

/// What the threads of one search share.
struct SearchContext {
    const Network& network;
    const Tuning& tuning;
    TranspositionTable& table;
    Noise noise{};
};

/// One thread's principal-variation search below the root.
///
/// A win above alpha, or a loss below beta, is a proof: a node whose moves were pruned reports
/// -likelyWin at worst, and one that is asked for more than that tries every point of the board.
class TreeSearch {
public:
    TreeSearch(const Position& position, const SearchContext& context, Experience& experience,
               Budget& budget);

    const FastBoard& board() const { return m_board; }
    const MoveOrder& moveOrder() const { return m_order; }
    const Selectivity& selectivity() const { return m_selectivity; }
    Value staticValue();
    /// The best move that the table remembers for the position itself, or noCell.
    Cell storedMove() const;

    /// How a move is to be searched.
    struct Attempt {
        Value alpha;
        Value beta;
        /// Left after the move.
        Depth depth;
        Depth reduction = 0;
        /// The first move of a node gets the whole window at once; the others must first beat alpha.
        bool isFirst = true;
        bool expectsCut = false;
        /// So much more depth would still be less than before the move, so that every line ends.
        Depth roomToExtend = 0;
    };
    /// The value of a legal move that is not a five. Meaningless once the budget is spent.
    Value valueOfMove(Cell cell, const Attempt& attempt);
    /// `first`, and the best play after it as far as the table remembers.
    std::vector<Move> lineFrom(Cell first);

private:
    void play(Cell cell);
    void undo();
    std::uint64_t tableKey(std::uint64_t boardKey) const { return boardKey ^ m_keySalt; }

    Judgement judge();
    Value withNoise(Value value) const;

    Value search(Value alpha, Value beta, Depth depth, bool expectsCut);
    Value answerFour(const Node& node);
    Value searchWithTable(Node& node);
    Value searchUnknown(Node& node);
    Value searchLeaf(Node& node, Value estimate);
    Value searchMoves(Node& node);
    CellSet defencesAgainstFours(Node& node);
    Value searchDistantMoves(Node& node, const CellSet& distant);
    Depth extensionOfStoredMove(const Node& node);
    // These return whether the node is finished.
    bool tryInOrder(Node& node, MoveList& moves, CellSet& untried, std::optional<CellSet>& defences);
    bool tryMove(Node& node, RankedMove move, Depth extension, Depth reduction);

    Tuning m_tuning;
    FastBoard m_board;
    Evaluator m_evaluator;
    Experience& m_experience;
    MoveOrder m_order{m_board, m_evaluator, m_experience.moves, m_tuning};
    Selectivity m_selectivity{m_board, m_tuning};
    TranspositionTable& m_table;
    Budget& m_budget;
    FourSearch m_fourSearch{m_board, m_budget};
    FourLines m_fourLines{m_board, m_budget};
    /// By ply, along the present line.
    std::array<Value, maxPly> m_staticValues{};
    Noise m_noise;
    /// Keeps values that carry a weak level's noise apart from the rest.
    std::uint64_t m_keySalt;
};

} // namespace wuzi::engine
