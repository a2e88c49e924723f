#include "core/checker/plain_fours.h"
#include "core/checker/proof_check.h"
#include "core/proof/proof_record.h"

namespace wuzi {
namespace checker {
namespace {

using Result = ProofCheck::Result;

/// Walks the tree of a record, and tries every reply that is near enough to matter. It stops at the first
/// hole.
class TreeWalk {
public:
    TreeWalk(const GameRecord& record, NodeId start, ProofCheck& check, const Progress& progress,
             ProofCheck::Replies replies)
        : m_record(record),
          m_replies(replies),
          m_check(check),
          m_progress(progress),
          m_winner(check.claim.winner),
          m_board(record.positionAt(start))
    {
    }

    /// `proven` is below `node`, and is known to be won.
    bool wins(NodeId node, const Position& position, NodeId proven = NodeId::None)
    {
        if (node != NodeId::None && node == proven)
            return true;
        if (position.outcome().isOver())
            return (position.outcome().ending == Ending::Five && position.outcome().winner == m_winner) ||
                   fail(Result::LoserEscapes);
        if (node != NodeId::None && m_progress &&
            !m_progress(static_cast<int>(
                std::min<qint64>(100, 100 * m_check.positions / m_record.tree.storedNodes()))))
            return fail(Result::Stopped);
        m_check.positions += node != NodeId::None ? 1 : 0;
        if (position.toMove() == m_winner) {
            Margin unused;
            const NodeId next = node == NodeId::None ? node : answerAt(node);
            const std::optional<Move> move = next == NodeId::None ? std::nullopt : m_record.tree.move(next);
            return move ? winsAfter(node, position, *move, proven)
                        : m_fours.search(unused) ||
                              fail(m_fours.hasGivenUp() ? Result::Unsettled : Result::NoAnswer);
        }
        Margin margin;
        if (m_replies == ProofCheck::Replies::Every || !m_fours.search(margin))
            margin.dependOnAll();
        for (const NodeId child : m_record.tree.children(node)) {
            if (const auto move = m_record.tree.move(child); move && !move->isPass())
                margin.points[0].add(move->point());
        }
        for (const Point point : margin.points[0].list(position.board().size())) {
            if (!position.check(point) && !winsAfter(node, position, point, proven))
                return false;
        }
        return position.check(Move::pass()) || winsAfter(node, position, Move::pass(), proven);
    }

private:
    /// The first child, but for the mark that ends a finished game ahead of its proof.
    NodeId answerAt(NodeId node) const
    {
        for (const NodeId child : m_record.tree.children(node)) {
            if (!m_record.tree.isEndMark(child))
                return child;
        }
        return NodeId::None;
    }

    bool winsAfter(NodeId node, Position position, Move move, NodeId proven)
    {
        const Stone mover = position.toMove();
        const NodeId child = m_record.tree.findChild(node, mover, move);
        m_check.line.push_back(move);
        if (position.check(move) || (child == NodeId::None ? mover == m_winner : m_record.hasSetUp(child)))
            return fail(Result::IllegalMove);
        position.play(move);
        if (!move.isPass())
            m_board.put(move.point(), mover);
        if (!wins(child, position, proven))
            return false;
        if (!move.isPass())
            m_board.lift(move.point());
        m_check.line.pop_back();
        return true;
    }

    bool fail(Result result)
    {
        m_check.result = result;
        return false;
    }

    const GameRecord& m_record;
    ProofCheck::Replies m_replies;
    ProofCheck& m_check;
    const Progress& m_progress;
    Stone m_winner;
    PlainBoard m_board;
    PlainFours m_fours{m_board, m_winner};
};

ProofCheck checkFrom(const GameRecord& record, NodeId start, Stone winner, NodeId proven,
                     const Progress& progress, ProofCheck::Replies replies)
{
    ProofCheck check{.claim = {record.lineTo(start), winner}};
    TreeWalk(record, start, check, progress, replies).wins(start, record.positionAt(start), proven);
    return check;
}

} // namespace
} // namespace checker

ProofCheck ProofCheck::of(const GameRecord& record, const Progress& progress, Replies replies)
{
    const GameTree& tree = record.tree;
    const std::vector<NodeId> line = tree.pathTo(tree.endOfLine(NodeId::Root));
    for (const NodeId node : line) {
        if (const QString winner = tree.value(node, proofProperty); !winner.isEmpty())
            return checker::checkFrom(record, node, winner == u"W" ? Stone::White : Stone::Black,
                                      NodeId::None, progress, replies);
    }
    const Position end = record.positionAt(line.back());
    const Stone winner = end.outcome().ending == Ending::Five ? end.outcome().winner : end.toMove();
    auto start = std::ranges::find_if(line, [&](NodeId node) { return tree.children(node).size() > 1; });
    if (start == line.end())
        start = line.end() - std::min<std::ptrdiff_t>(std::ssize(line), end.outcome().isOver() ? 2 : 1);
    ProofCheck check = checker::checkFrom(record, *start, winner, NodeId::None, progress, replies);
    for (; check.isValid() && start != line.begin(); --start) {
        ProofCheck earlier = checker::checkFrom(record, *(start - 1), winner, *start, progress, replies);
        if (!earlier.isValid())
            return earlier.result == Result::Stopped ? earlier : check;
        earlier.positions += check.positions;
        check = earlier;
    }
    return check;
}

} // namespace wuzi
