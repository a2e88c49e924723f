#include "core/proof/proof_walk.h"

#include "core/rules/five.h"

#include <algorithm>

namespace wuzi {

ProofWalk::ProofWalk(const Proof& proof, Symmetry turn)
    : m_proof(&proof),
      m_position(proof.claim.line.variant),
      m_answer(proof.root.turned(turn, proof.graph.boardSize()))
{
    const Position start = proof.claim.start();
    for (const Point point : start.board().points()) {
        if (!start.board().isVacant(point))
            m_position.setStone(transformed(point, turn, start.board().size()), start.board().at(point));
    }
    m_position.setToMove(start.toMove());
    m_fivePoints = winningPoints(m_position, proof.claim.winner);
    if (!isWinnersTurn())
        enterNode();
}

std::optional<ProofWalk> ProofWalk::along(const Proof& proof, const GameRecord& record, NodeId node)
{
    const Position start = proof.claim.start();
    if (record.variant != start.variant())
        return std::nullopt;
    // A symmetrical start can be followed in several ways, and the winner's moves tell which.
    std::vector<ProofWalk> walks;
    Position position(record.variant);
    for (const NodeId each : record.tree.pathTo(node)) {
        record.applyNode(each, position);
        const std::optional<Move> move = record.tree.move(each);
        std::vector<ProofWalk> goingOn;
        for (ProofWalk& walk : walks) {
            if ((!move || walk.play(*move)) && walk.position().board() == position.board() &&
                walk.position().toMove() == position.toMove())
                goingOn.push_back(std::move(walk));
        }
        walks = std::move(goingOn);
        if (!walks.empty() || position.toMove() != start.toMove() ||
            (position.followsPass() && start.toMove() != proof.claim.winner))
            continue;
        for (const Symmetry turn : symmetriesOnto(start.board(), position.board()))
            walks.emplace_back(proof, turn);
    }
    return walks.empty() ? std::nullopt : std::optional(walks.front());
}

void ProofWalk::enterNode()
{
    if (!m_answer.isByFours())
        m_node = m_proof->graph.nodeOf(m_answer);
    else if (!m_answer.fours.empty())
        m_answer.fours.erase(m_answer.fours.begin());
}

int ProofWalk::plies() const
{
    if (m_position.outcome().isOver())
        return 0;
    if (isWinnersTurn())
        return m_fivePoints.empty() ? m_proof->graph.pliesOf(m_answer) : 1;
    const std::vector<Defence> all = defences();
    return all.empty() ? 0 : all.front().plies + 1;
}

std::optional<Point> ProofWalk::winningMove() const
{
    if (m_position.outcome().isOver())
        return std::nullopt;
    if (!m_fivePoints.empty())
        return m_fivePoints.front();
    if (m_answer.isByFours())
        return m_answer.fours.empty() ? std::nullopt : std::optional(m_answer.fours.front());
    const Move move = m_proof->graph.nodeOf(m_answer).move;
    return move.isPass() ? std::nullopt : std::optional(move.point());
}

std::optional<Point> ProofWalk::fivePointAfter(Move reply) const
{
    for (const Point five : m_fivePoints) {
        Board board = m_position.board();
        if (!reply.isPass())
            board.set(reply.point(), m_position.toMove());
        if (board.isVacant(five) &&
            !winningLine(board, five, m_proof->claim.winner, m_position.variant().rule).empty())
            return five;
    }
    return std::nullopt;
}

std::vector<ProofWalk::Defence> ProofWalk::defences() const
{
    const std::vector<Point> points = m_position.board().points();
    std::vector<Move> moves(points.begin(), points.end());
    moves.push_back(Move::pass());
    std::vector<Defence> all;
    for (const Move move : moves) {
        if (m_position.check(move))
            continue;
        const ProofAnswer& answer = m_node ? m_node->answerTo(move) : m_answer;
        all.push_back(fivePointAfter(move)
                          ? Defence{move, 1, true}
                          : Defence{move, m_proof->graph.pliesOf(answer), answer.isByFours()});
    }
    // Of equally long ones, a block looks most like a defence, and then a reply with an answer of its own.
    std::ranges::stable_sort(all, std::greater(), [this](const Defence& each) {
        const bool blocks =
            std::ranges::count(m_fivePoints, each.move, [](Point five) { return Move(five); }) > 0;
        return std::tuple(each.plies, blocks, m_node && m_node->answerTo(each.move) != m_node->shared);
    });
    return all;
}

bool ProofWalk::play(Move move)
{
    if (m_position.check(move))
        return false;
    if (isWinnersTurn()) {
        if (move.isPass() ||
            (winningMove() != move.point() && std::ranges::count(m_fivePoints, move.point()) == 0))
            return false;
        enterNode();
    } else if (m_node) {
        m_answer = m_node->answerTo(move);
        m_node.reset();
    }
    m_position.play(move);
    m_fivePoints = winningPoints(m_position, m_proof->claim.winner);
    return true;
}

std::vector<Move> ProofWalk::mainLine() const
{
    std::vector<Move> line;
    for (ProofWalk walk = *this; !walk.position().outcome().isOver();) {
        std::optional<Move> move = walk.isWinnersTurn() ? walk.winningMove() : std::nullopt;
        if (const auto all = walk.isWinnersTurn() ? std::vector<Defence>() : walk.defences(); !all.empty())
            move = all.front().move;
        if (!move || !walk.play(*move))
            break;
        line.push_back(*move);
    }
    return line;
}

} // namespace wuzi
