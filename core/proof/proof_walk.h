#pragma once

#include "core/proof/proof.h"

namespace wuzi {

/// A place in a proof, on a board that may be turned, and may hold far-off stones that the proof passes over.
class ProofWalk {
public:
    /// One of the loser's legal moves.
    struct Defence {
        Move move;
        /// What the winner needs after it at most, the five included.
        int plies = 0;
        /// Whether fours alone then win.
        bool isByFours = false;
    };

    /// At the start. `proof` must outlive it.
    explicit ProofWalk(const Proof& proof, Symmetry turn = Symmetry::Identity);
    /// At the end of the line to `node`. Empty unless that comes through the proof's start, in any
    /// orientation, and the winner has kept to the proof since.
    static std::optional<ProofWalk> along(const Proof& proof, const GameRecord& record, NodeId node);

    const Position& position() const { return m_position; }
    bool isWinnersTurn() const { return m_position.toMove() == m_proof->claim.winner; }
    /// No defence lasts longer from here, the five included.
    int plies() const;
    bool isByFours() const { return !m_node && m_answer.isByFours(); }

    /// On the winner's turn. Empty once the game is over.
    std::optional<Point> winningMove() const;
    /// On the loser's turn, the longest first.
    std::vector<Defence> defences() const;
    /// On the loser's turn: Defence::plies for one that changes nothing.
    int pliesAgainstFarReplies() const
    {
        return m_fivePoints.empty() ? m_proof->graph.pliesOf(m_node ? m_node->shared : m_answer) : 1;
    }
    /// False if that is illegal, or is the winner's and not the proof's. The walk is then as it was.
    bool play(Move move);
    /// The longest defence, up to the five.
    std::vector<Move> mainLine() const;

private:
    std::optional<Point> fivePointAfter(Move reply) const;
    void enterNode();

    const Proof* m_proof;
    Position m_position;
    /// What the winner is to follow. Once the move of a node is made, that node takes over.
    ProofAnswer m_answer;
    std::optional<ProofNode> m_node;
    std::vector<Point> m_fivePoints;
};

} // namespace wuzi
