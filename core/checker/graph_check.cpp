#include "core/checker/plain_fours.h"
#include "core/checker/proof_check.h"

#include <unordered_map>

namespace wuzi {
namespace checker {
namespace {

using Result = ProofCheck::Result;

Points turned(const Points& points, Symmetry turn, int size)
{
    Points other;
    for (const Point point : points.list(size))
        other.add(transformed(point, turn, size));
    return other;
}

/// Walks a proof's graph. After a failure, the board and the line stay at the hole.
class GraphWalk {
public:
    GraphWalk(const Proof& proof, ProofCheck& check, const Progress& progress)
        : m_graph(proof.graph),
          m_check(check),
          m_progress(progress),
          m_winner(proof.claim.winner),
          m_board(proof.claim.start()),
          m_linksLeft(proof.graph.linkCounts())
    {
    }

    bool wins(const ProofAnswer& answer, Margin& margin)
    {
        if (answer.isByFours())
            return m_fours.holds(answer.fours, margin) || fail(Result::FoursFail);
        const int size = m_graph.boardSize();
        const auto stones = [&](Stone colour) {
            return turned(m_board.stonesOf(colour), inverse(answer.turn), size);
        };
        const bool isNeededAgain = m_linksLeft[answer.node]-- > 1;
        if (const auto known = m_checked.find(answer.node); known != m_checked.end()) {
            if (known->second.black != stones(Stone::Black) || known->second.white != stones(Stone::White))
                return fail(Result::WrongPosition);
            const auto& [nearest, near] = known->second.margin;
            margin.add(
                Margin{{turned(nearest, answer.turn, size), turned(near, answer.turn, size), Points::all()}});
            if (!isNeededAgain)
                m_checked.erase(known);
            return true;
        }

        const ProofNode node = m_graph.nodeOf(answer);
        m_check.line.push_back(node.move);
        if (node.move.isPass() || !m_board.isLegal(node.move.point(), m_winner))
            return fail(Result::IllegalMove);
        Margin own;
        Points used;
        used.add(node.move.point());
        own.add(m_board.couldBecomeFoul(node.move.point(), m_winner) ? Points::all() : used);
        m_board.put(node.move.point(), m_winner);
        if (!everyReplyLoses(node, own))
            return false;
        m_board.lift(node.move.point());
        m_check.line.pop_back();
        margin.add(own);
        if (isNeededAgain) {
            const Symmetry back = inverse(answer.turn);
            m_checked[answer.node] = {stones(Stone::Black),
                                      stones(Stone::White),
                                      {turned(own.points[0], back, size), turned(own.points[1], back, size)}};
        }
        return true;
    }

    bool everyReplyLoses(const ProofNode& node, Margin& margin)
    {
        constexpr qint64 positionsPerReport = 1024;
        ++m_check.positions;
        if (m_check.positions % positionsPerReport == 0 && m_progress &&
            !m_progress(static_cast<int>(100 * m_check.positions / m_graph.size())))
            return fail(Result::Stopped);
        const Stone loser = opponent(m_winner);
        if (m_board.board().isFull() || !m_board.fivePoints(m_board.openRows(loser), loser).empty())
            return fail(Result::LoserEscapes);

        Margin shared;
        if (!replyLoses(node, Move::pass(), node.shared, shared))
            return false;
        // A reply outside the nearest points uses up one of the stones that the shared answer can spare.
        margin.add(Margin{{shared.points[1], shared.points[2], Points::all()}});
        Points listed;
        for (const auto& [point, answer] : node.replies) {
            listed.add(point);
            if (!replyLoses(node, point, answer, margin))
                return false;
        }
        for (const Point near : shared.points[0].list(m_graph.boardSize())) {
            if (listed.has(near) || !m_board.board().isVacant(near))
                continue;
            if (m_board.isLegal(near, loser)) {
                m_check.line.emplace_back(near);
                return fail(Result::NoAnswer);
            }
            margin.dependOnAll();
        }
        return true;
    }

private:
    /// A node that other answers lead to as well, in its own orientation.
    struct Checked {
        Points black;
        Points white;
        /// Its third level is everything.
        std::array<Points, 2> margin;
    };

    bool replyLoses(const ProofNode& node, Move reply, const ProofAnswer& answer, Margin& margin)
    {
        m_check.line.push_back(reply);
        if (!reply.isPass() && !m_board.isLegal(reply.point(), opponent(m_winner)))
            return fail(Result::IllegalMove);
        if (!reply.isPass())
            m_board.put(reply.point(), opponent(m_winner));
        if (!wins(answer, margin))
            return false;
        if (m_graph.pliesOf(answer) + (node.move.isPass() ? 1 : 2) > node.plies)
            return fail(Result::TooShort);
        if (!reply.isPass())
            m_board.lift(reply.point());
        m_check.line.pop_back();
        return true;
    }

    bool fail(Result result)
    {
        m_check.result = result;
        return false;
    }

    const ProofGraph& m_graph;
    ProofCheck& m_check;
    const Progress& m_progress;
    Stone m_winner;
    PlainBoard m_board;
    PlainFours m_fours{m_board, m_winner};
    std::vector<std::uint32_t> m_linksLeft;
    std::unordered_map<std::uint32_t, Checked> m_checked;
};

} // namespace
} // namespace checker

ProofCheck ProofCheck::of(const Proof& proof, const Progress& progress)
{
    ProofCheck check{.claim = proof.claim};
    const Position start = proof.claim.start();
    checker::GraphWalk walk(proof, check, progress);
    checker::Margin margin;
    if (start.outcome().isOver())
        check.result = Result::IllegalMove;
    else if (start.toMove() == proof.claim.winner)
        walk.wins(proof.root, margin);
    else if (start.followsPass())
        check.result = Result::LoserEscapes;
    else if (proof.root.isByFours() || !proof.graph.at(proof.root.node).move.isPass())
        check.result = Result::WrongPosition;
    else
        walk.everyReplyLoses(proof.graph.nodeOf(proof.root), margin);
    check.positions = std::max<qint64>(check.positions, 1);
    return check;
}

} // namespace wuzi
