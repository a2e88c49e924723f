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

/// Whether `words` are in the comment or the name of the move, or in those at the end of its line.
bool isCalled(const GameTree& tree, NodeId node, const QRegularExpression& words)
{
    const auto says = [&](NodeId each) {
        return tree.value(each, "C").contains(words) || tree.value(each, "N").contains(words);
    };
    return says(node) || says(tree.endOfLine(node));
}

// A word is a mark only where it stands alone, so “Right idea, wrong point” and 正解是 j10 mark nothing.

bool isMarkedWrong(const GameTree& tree, NodeId node)
{
    static const QRegularExpression words(
        R"(\b(WRONG|INCORRECT)\b|(?i)^\W*(wrong|incorrect)\b|^\W*fail(s|ed|ure)?\s*($|[.,:;!]))"
        R"(|^\s*(失败|失敗|错误|錯誤|错解|錯解|不正))");
    return hasProperty(tree, node, "BM") || isCalled(tree, node, words);
}

bool isMarkedRight(const GameTree& tree, NodeId node)
{
    static const QRegularExpression words(
        R"(\b(RIGHT|CORRECT)\b|(?i)(^|[.!]\s)\W*(right|correct)( answer| move| solution)?\s*($|[.,:;!\n(]))"
        R"(|(^|[。！\n])[\s【\[(（]*(正解|正确|正確)(图|圖|図|答案)?[\d一二三]?($|[\s\p{P}]))");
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
