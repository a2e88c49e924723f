#include "core/preparation/review_cutting.h"

#include "core/record/branches.h"
#include "core/record/opening_notes.h"

#include <algorithm>
#include <iterator>

namespace wuzi {
namespace {

/// Of the line, and of the variations that will be moved with it.
QList<NodeId> nodesEditedBy(const LineChange& change, const GameTree& tree,
                            const std::vector<NotedMove>& moves)
{
    QList<NodeId> nodes;
    std::size_t index = change.firstOwnMove;
    for (; index < change.keptMoves; ++index)
        nodes << moves[index].node;
    if (index == moves.size())
        return nodes;
    const NodeId top = moves[index].node;
    for (NodeId node = top; node != NodeId::None; node = nextInBranch(tree, top, node))
        nodes << node;
    return nodes;
}

} // namespace

std::vector<ReviewLine> cutBackReview(GameRecord& record, const LineChange& change)
{
    GameTree& tree = record.tree;
    const std::vector<NotedMove> moves = notedMovesTo(record, change.end);
    const auto holds = [&](std::size_t index) { return change.areStepsAlike || index >= mostOpeningStones; };
    std::vector<ReviewLine> lines;
    for (std::size_t index = change.firstOwnMove; index < change.keptMoves; ++index) {
        if (holds(index))
            std::ranges::move(reviewLinesAt(record, moves[index].node), std::back_inserter(lines));
    }
    removeReviewLines(record, nodesEditedBy(change, tree, moves), change.end);
    for (std::size_t index = change.firstOwnMove; index < change.keptMoves; ++index) {
        const NodeId node = moves[index].node;
        if (!holds(index))
            removeReview(tree, node);
        withdrawTurningPoint(tree, node);
        // A review's line that the user has edited is theirs.
        tree.setValues(node, reviewLineProperty, {});
    }
    return lines;
}

} // namespace wuzi
