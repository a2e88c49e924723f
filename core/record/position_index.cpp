#include "core/record/position_index.h"

#include "core/record/formats/sgf_values.h"
#include "core/rules/board_key.h"

#include <algorithm>
#include <set>

namespace wuzi {
namespace {

/// The low half of a key is enough, since every match is checked stone by stone.
std::uint32_t shortened(const BoardKey& key)
{
    return static_cast<std::uint32_t>(key.value());
}

/// The stones at `node`, without the referee's work. Empty if its branch has been deleted.
std::optional<Board> stonesAt(const GameRecord& record, NodeId node)
{
    Board board(record.variant.size);
    for (const NodeId step : record.tree.pathTo(node)) {
        if (!record.tree.isAttached(step))
            return std::nullopt;
        if (record.hasSetUp(step))
            board = record.positionAt(step).board();
        else if (const auto move = record.tree.move(step);
                 move && !move->isPass() && board.isVacant(move->point()))
            board.set(move->point(), record.tree.mover(step));
    }
    return board;
}

} // namespace

std::vector<Continuation> continuationsOf(const GameRecord& record, NodeId node)
{
    const auto labels = fromSgfLabels(record.tree.values(node, "LB"), record.variant.size);
    std::vector<Continuation> found;
    for (const NodeId child : record.tree.children(node)) {
        const auto move = record.tree.move(child);
        if (!move || move->isPass())
            continue;
        found.push_back({move->point(), child, record.tree.label(child)});
        const auto label = std::ranges::find(labels, move->point(), &std::pair<Point, QString>::first);
        if (found.back().label.isEmpty() && label != labels.end())
            found.back().label = label->second;
    }
    return found;
}

PositionIndex::PositionIndex(const GameRecord& record, const std::function<bool()>& goesOn)
    : m_indexedNodes(record.tree.storedNodes())
{
    const GameTree& tree = record.tree;
    std::vector<std::pair<NodeId, BoardKey>> path{{NodeId::None, BoardKey(Board(record.variant.size))}};
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.nextInTree(node)) {
        if (tree.firstChild(node) == NodeId::None)
            continue;
        if (constexpr size_t checkEvery = 4096; m_entries.size() % checkEvery == 0 && goesOn && !goesOn())
            break;
        while (path.back().first != tree.parent(node))
            path.pop_back();
        BoardKey board = path.back().second;
        if (record.hasSetUp(node))
            board = BoardKey(record.positionAt(node).board());
        else if (const auto move = tree.move(node); move && !move->isPass())
            board.place(move->point(), tree.mover(node));
        m_entries.push_back({shortened(board), node});
        path.emplace_back(node, board);
    }
    m_entries.shrink_to_fit();
    std::ranges::sort(m_entries);
}

std::vector<Continuation> PositionIndex::continuations(const GameRecord& record, const Position& position,
                                                       NodeId except) const
{
    std::set<Point> seen;
    if (except != NodeId::None) {
        for (const Continuation& own : continuationsOf(record, except))
            seen.insert(own.point);
    }
    std::vector<Continuation> found = allContinuations(record, position, except);
    std::erase_if(found, [&](const Continuation& next) { return !seen.insert(next.point).second; });
    return found;
}

std::vector<Continuation> PositionIndex::allContinuations(const GameRecord& record, const Position& position,
                                                          NodeId except) const
{
    if (record.variant.size != position.board().size())
        return {};
    std::vector<Continuation> found;
    for (const NodeId node : candidates(record.tree, position.board())) {
        const auto board = node == except ? std::nullopt : stonesAt(record, node);
        const auto turns = board ? symmetriesOnto(*board, position.board()) : std::vector<Symmetry>();
        if (turns.empty())
            continue;
        for (Continuation next : continuationsOf(record, node)) {
            next.point = transformed(next.point, turns.front(), record.variant.size);
            if (record.tree.mover(next.node) == position.toMove() && position.board().isVacant(next.point))
                found.push_back(next);
        }
    }
    return found;
}

std::vector<NodeId> PositionIndex::candidates(const GameTree& tree, const Board& board) const
{
    // Bounds the time of a look-up, in a library that reaches one position in very many ways.
    constexpr size_t maxPlaces = 256;
    constexpr qsizetype maxLaterNodes = 1024;
    std::vector<NodeId> nodes;
    for (const Entry& entry :
         std::ranges::equal_range(m_entries, shortened(BoardKey(board)), {}, &Entry::key)) {
        if (nodes.size() < maxPlaces)
            nodes.push_back(entry.node);
    }
    for (qsizetype index = std::max(m_indexedNodes, tree.storedNodes() - maxLaterNodes);
         index < tree.storedNodes(); ++index)
        nodes.push_back(tree.parent(static_cast<NodeId>(index)));
    return nodes;
}

} // namespace wuzi
