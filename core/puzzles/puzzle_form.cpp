#include "core/puzzles/puzzle_form.h"

#include "core/puzzles/exercise_wording.h"
#include "core/record/branches.h"
#include "core/record/formats/sgf_values.h"
#include "core/record/position_index.h"
#include "core/study/stored_review.h"

#include <algorithm>
#include <ranges>

namespace wuzi {
namespace {

constexpr std::size_t longestAnswer = 41;
constexpr qsizetype mostAnswerMoves = 500;

void copyMarks(GameRecord& into, const GameRecord& from, NodeId node)
{
    for (const char* name : {"TR", "SQ", "CR", "MA", "LB"})
        into.tree.setValues(NodeId::Root, name, from.tree.values(node, name));
    // A library's label on a next move gives the answer away.
    QStringList labels = into.tree.values(NodeId::Root, "LB");
    for (const Continuation& next : continuationsOf(from, node))
        labels.removeIf([&](const QString& label) {
            return label.startsWith(toSgfPoint(next.point, from.variant.size) + u':');
        });
    into.tree.setValues(NodeId::Root, "LB", labels);
}

/// A length that the solver has proven for another task goes.
void stateTask(GameRecord& game, const Puzzle& before, const Puzzle& puzzle)
{
    const Goal goal = puzzle.goal;
    puzzle.writeTaskTo(game);
    // Other programs show this name, and know nothing of the task's own property.
    const QString name = game.tree.value(NodeId::Root, "GN");
    if (name.isEmpty() || name == ExerciseWording::task(before))
        game.tree.setValue(NodeId::Root, "GN",
                           goal == Goal::Unstated || goal == Goal::AsWritten ? QString()
                                                                             : ExerciseWording::task(puzzle));
}

/// Of the old answer, only moves that nothing is said about go. The others stay as a variation.
void replaceAnswer(GameRecord& game, const Puzzle& before, const std::vector<Move>& answer)
{
    GameTree& tree = game.tree;
    const NodeId start = puzzleNode(game);
    std::vector<NodeId> old = addMoves(game, start, before.authorsLine());
    const std::vector<NodeId> line = addMoves(game, start, answer);
    std::erase_if(old, [&](NodeId node) { return std::ranges::count(line, node) > 0; });
    for (const NodeId node : old | std::views::reverse) {
        tree.setValues(node, "TE", {});
        if (tree.firstChild(node) == NodeId::None && tree.properties(node).isEmpty())
            tree.detach(node);
    }
    const NodeId end = line.empty() ? start : line.back();
    tree.promote(end);
    tree.endLineAt(end);
    // Where other moves are marked as right, one without a mark would count as wrong.
    for (std::size_t index = 0; index < line.size(); index += 2) {
        tree.setValues(line[index], "BM", {});
        if (tree.nextSibling(line[index]) != NodeId::None)
            tree.setValue(line[index], "TE", "1");
    }
}

} // namespace

PuzzleForm PuzzleForm::ofPosition(const GameRecord& record, NodeId node)
{
    const GameTree& tree = record.tree;
    GameRecord game = GameRecord::fromPosition(record.positionAt(node));
    game.isRuleAssumed = record.isRuleAssumed;
    copyMarks(game, record, node);
    const std::size_t length = record.movesTo(tree.endOfLine(node)).size() - record.movesTo(node).size();
    if (length <= longestAnswer && branchSize(tree, node) <= mostAnswerMoves) {
        for (const NodeId child : tree.children(node))
            copyBranch(game, NodeId::Root, record, child);
    }
    for (NodeId each = NodeId::Root; each != NodeId::None; each = game.tree.nextInTree(each))
        game.tree.setLabel(each, {});
    return {game, Goal::Win, Puzzle::fromRecord(game).authorsAnswer(), ownComment(tree, node)};
}

PuzzleForm PuzzleForm::ofPuzzle(const GameRecord& game)
{
    const Puzzle puzzle = Puzzle::fromRecord(game);
    return {game,
            puzzle.goal,
            puzzle.authorsLine(),
            puzzle.comment,
            traitsOf(puzzle.goal).hasLimit ? puzzle.moves : 0,
            puzzle.points};
}

Puzzle PuzzleForm::task() const
{
    Puzzle puzzle{.position = Puzzle::fromRecord(origin).position, .goal = goal, .moves = stones};
    puzzle.points = points;
    return puzzle;
}

void PuzzleForm::applyComment(GameRecord& game) const
{
    if (comment == Puzzle::fromRecord(game).comment.trimmed())
        return;
    // The comment shown is that of the root, and then that of the node with the stones.
    const Puzzle puzzle = Puzzle::fromRecord(origin);
    const NodeId start = puzzle.authored ? puzzle.authored->node : NodeId::Root;
    const QString ofRoot = origin.tree.value(NodeId::Root, "C");
    const bool keepsRoots = start != NodeId::Root && comment.startsWith(ofRoot.trimmed());
    game.tree.setValue(start, "C", keepsRoots ? comment.mid(ofRoot.trimmed().size()).trimmed() : QString());
    game.tree.setValue(NodeId::Root, "C", keepsRoots ? ofRoot : comment);
}

void PuzzleForm::applyTo(GameRecord& game) const
{
    const Puzzle before = Puzzle::fromRecord(origin);
    applyComment(game);
    if (!statesTask())
        return;
    const Puzzle now = task();
    const bool isNewAnswer = answer != before.authorsLine();
    if (goal != before.goal || (isNewAnswer && before.moves > 0) || (stones > 0 && stones != before.moves) ||
        now.points != before.points)
        stateTask(game, before, now);
    if (isNewAnswer)
        replaceAnswer(game, before, answer);
}

GameRecord PuzzleForm::toRecord() const
{
    GameRecord game = origin;
    applyTo(game);
    if (statesTask())
        stateTask(game, Puzzle::fromRecord(origin), task());
    return game;
}

bool PuzzleForm::statesTask() const
{
    return startsFromSetUp(origin);
}

} // namespace wuzi
