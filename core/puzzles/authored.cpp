#include "core/puzzles/authored.h"

#include "core/study/threats.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

bool isLegalAt(const GameTree& tree, NodeId node, const Position& position)
{
    return node != NodeId::None && tree.mover(node) == position.toMove() && !position.check(*tree.move(node));
}

bool hasProperty(const GameTree& tree, NodeId node, const char* name)
{
    return !tree.values(node, name).isEmpty();
}

/// Whether one of `words` is in the comment of the move, or in that at the end of its line.
bool isCalled(const GameTree& tree, NodeId node, const QRegularExpression& words)
{
    return tree.value(node, "C").contains(words) || tree.value(tree.endOfLine(node), "C").contains(words);
}

bool isMarkedWrong(const GameTree& tree, NodeId node)
{
    static const QRegularExpression words(
        R"(^\W*(wrong|incorrect|fail)|^\s*(失败|失敗|错误|錯誤|错解|錯解|不正))",
        QRegularExpression::CaseInsensitiveOption);
    return hasProperty(tree, node, "BM") || isCalled(tree, node, words);
}

bool isMarkedRight(const GameTree& tree, NodeId node)
{
    static const QRegularExpression words(R"(^\W*(right|correct)\b|^\s*(正解|正确|正確))",
                                          QRegularExpression::CaseInsensitiveOption);
    return hasProperty(tree, node, "TE") || isCalled(tree, node, words);
}

std::vector<NodeId> rightMoves(const GameTree& tree, NodeId node, const Position& position)
{
    std::vector<NodeId> given = node == NodeId::None ? std::vector<NodeId>() : tree.children(node);
    std::erase_if(
        given, [&](NodeId child) { return !isLegalAt(tree, child, position) || isMarkedWrong(tree, child); });
    std::vector<NodeId> marked;
    std::ranges::copy_if(given, std::back_inserter(marked),
                         [&](NodeId child) { return isMarkedRight(tree, child); });
    if (marked.empty() && !given.empty())
        return {given.front()};
    return marked;
}

} // namespace

std::optional<Authored> Authored::afterRightMove(const Position& position, Move move) const
{
    for (const NodeId child : rightMoves(record.tree, node, position)) {
        if (record.tree.move(child) == move)
            return Authored{record, child};
    }
    return std::nullopt;
}

std::optional<Authored> Authored::afterReply(const Position& position) const
{
    const GameTree& tree = record.tree;
    const NodeId reply = tree.firstChild(node);
    if (!isLegalAt(tree, reply, position) ||
        rightMoves(tree, reply, afterMove(position, *tree.move(reply))).empty())
        return std::nullopt;
    return Authored{record, reply};
}

std::vector<Move> Authored::answer(const Position& position) const
{
    const GameTree& tree = record.tree;
    std::vector<Move> line;
    Position now = position;
    for (NodeId last = node; last != NodeId::None;) {
        const std::vector<NodeId> right = rightMoves(tree, last, now);
        if (now.toMove() != position.toMove())
            last = tree.firstChild(last);
        else
            last = right.empty() ? NodeId::None : right.front();
        if (!isLegalAt(tree, last, now))
            break;
        line.push_back(*tree.move(last));
        now.play(line.back());
    }
    return line;
}

QString Authored::remarkOn(const Position& position, Move move) const
{
    const NodeId child = node == NodeId::None ? node : record.tree.findChild(node, position.toMove(), move);
    return child == NodeId::None ? QString() : record.tree.value(child, "C").trimmed();
}

} // namespace wuzi
