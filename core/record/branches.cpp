#include "core/record/branches.h"

#include "core/record/record_symmetry.h"
#include "core/record/review_notes.h"

#include <algorithm>

namespace wuzi {
namespace {

/// `sibling` is the last child of `parent`, where the caller knows it.
NodeId copyNode(GameRecord& into, NodeId parent, NodeId sibling, const GameTree& from, NodeId node,
                Symmetry symmetry)
{
    GameTree& tree = into.tree;
    const Move move = transformed(from.move(node).value_or(Move::pass()), symmetry, into.variant.size);
    const NodeId copy = sibling == NodeId::None ? tree.addChild(parent, from.mover(node), move)
                                                : tree.addSibling(sibling, from.mover(node), move);
    if (const Properties properties = from.properties(node); !properties.isEmpty())
        tree.setProperties(copy, transformed(properties, symmetry, into.variant.size));
    if (const QString label = from.label(node); !label.isEmpty())
        tree.setLabel(copy, label);
    for (const NodeFlag flag : allNodeFlags)
        tree.setFlag(copy, flag, from.hasFlag(node, flag));
    return copy;
}

} // namespace

bool isInVariation(const GameTree& tree, NodeId node)
{
    return std::ranges::any_of(tree.pathTo(node), [&](NodeId step) { return tree.childIndex(step) > 0; });
}

NodeId nextInBranch(const GameTree& tree, NodeId top, NodeId node)
{
    if (tree.firstChild(node) != NodeId::None)
        return tree.firstChild(node);
    while (node != top && tree.nextSibling(node) == NodeId::None)
        node = tree.parent(node);
    return node == top ? NodeId::None : tree.nextSibling(node);
}

qsizetype branchSize(const GameTree& tree, NodeId top)
{
    qsizetype moves = 0;
    for (NodeId node = top; node != NodeId::None; node = nextInBranch(tree, top, node))
        moves += tree.mover(node) == Stone::None ? 0 : 1;
    return moves;
}

std::vector<NodeId> addMoves(GameRecord& record, NodeId node, std::span<const Move> moves)
{
    std::vector<NodeId> line;
    Position position = record.positionAt(node);
    for (const Move move : moves) {
        if (const auto refusal = position.check(move); refusal && refusal != Refusal::Forbidden)
            break;
        node = line.emplace_back(record.tree.findOrAddChild(node, position.toMove(), move));
        record.applyNode(node, position);
    }
    return line;
}

bool repeatsAPoint(const GameRecord& game)
{
    Board board(game.variant.size);
    const GameTree& tree = game.tree;
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.firstChild(node)) {
        const auto move = tree.move(node);
        if (!move && game.hasSetUp(node))
            return false;
        if (!move || move->isPass())
            continue;
        if (!board.isVacant(move->point()))
            return true;
        board.set(move->point(), tree.mover(node));
    }
    return false;
}

void addUnplayed(GameRecord& record, const std::function<void()>& add)
{
    const NodeId end = record.tree.endOfLine(NodeId::Root);
    add();
    if (record.result().isOver())
        record.tree.endLineAt(end);
}

qsizetype copyBranch(GameRecord& into, NodeId parent, const GameRecord& from, NodeId top, Symmetry symmetry)
{
    const GameTree& tree = from.tree;
    qsizetype moves = 0;
    // The node that was copied last, and its copy.
    NodeId last = tree.parent(top);
    NodeId copy = parent;
    for (NodeId node = top; node != NodeId::None; node = nextInBranch(tree, top, node)) {
        NodeId sibling = NodeId::None;
        for (; last != tree.parent(node); last = tree.parent(last))
            sibling = std::exchange(copy, into.tree.parent(copy));
        copy = copyNode(into, copy, sibling, tree, node, symmetry);
        last = node;
        moves += tree.mover(node) == Stone::None ? 0 : 1;
    }
    return moves;
}

GameRecord recordOfBranch(const GameRecord& record, NodeId node)
{
    const GameTree& tree = record.tree;
    GameRecord branch{.variant = record.variant, .isRuleAssumed = record.isRuleAssumed};
    branch.tree.setProperties(NodeId::Root, tree.properties(NodeId::Root));
    // Nobody has played a variation, so it has no players, event, date or result.
    if (isInVariation(tree, node)) {
        for (const char* name : {"PB", "PW", "WZIDB", "WZIDW", "BR", "WR", "BT", "WT", "EV", "DT", "RE"})
            branch.tree.setValues(NodeId::Root, name, {});
    }
    NodeId end = NodeId::Root;
    for (const NodeId step : tree.pathTo(node)) {
        if (step == NodeId::Root)
            continue;
        end = copyNode(branch, end, NodeId::None, tree, step, Symmetry::Identity);
        // The user has chosen this line, so no later review may take it away.
        branch.tree.setValues(end, reviewLineProperty, {});
    }
    for (const NodeId child : tree.children(node))
        copyBranch(branch, end, record, child);
    return branch;
}

} // namespace wuzi
