#include "core/preparation/branch.h"

#include "core/record/branches.h"
#include "core/record/formats/sgf_values.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

BranchStep stepTo(const GameRecord& record, NodeId node, const Position& parent, int distance)
{
    BranchStep step{node, parent, std::nullopt, distance};
    record.applyNode(node, step.position);
    if (record.tree.move(node) && !record.hasSetUp(node)) {
        step.before = parent;
        step.before->setToMove(record.tree.mover(node));
    }
    return step;
}

} // namespace

void walkLeavesFirst(const Branch& branch, const std::function<bool(const BranchStep&)>& visit)
{
    const GameRecord& record = branch.record;
    const GameTree& tree = record.tree;
    const Position start =
        branch.top == NodeId::Root ? Position(record.variant) : record.positionAt(tree.parent(branch.top));
    // Each step with the child that is next.
    std::vector<std::pair<BranchStep, NodeId>> path{
        {stepTo(record, branch.top, start, 0), tree.firstChild(branch.top)}};
    for (bool goesOn = true; goesOn && !path.empty();) {
        const BranchStep& step = path.back().first;
        const NodeId child = path.back().second;
        if (child == NodeId::None) {
            goesOn = visit(step);
            path.pop_back();
            continue;
        }
        path.back().second = tree.nextSibling(child);
        if (const auto move = tree.move(child);
            !move || move->isPass() || step.position.board().isVacant(move->point()))
            path.emplace_back(stepTo(record, child, step.position, step.distance + 1),
                              tree.firstChild(child));
    }
}

bool walkWithProgress(const Branch& branch, const Progress& progress,
                      const std::function<void(const BranchStep&)>& visit)
{
    const qsizetype total = branchSize(branch.record.tree, branch.top) + 1;
    qsizetype done = 0;
    bool goesOn = true;
    walkLeavesFirst(branch, [&](const BranchStep& step) {
        visit(step);
        goesOn = progress(static_cast<int>(100 * std::min(++done, total) / total));
        return goesOn;
    });
    return goesOn;
}

bool isReplaceable(const QString& label)
{
    static const QRegularExpression provisional(R"(^(\d+%|[WLD]\d*\?)?$)");
    return label.contains(provisional);
}

QString labelOnPoint(const GameRecord& record, NodeId node, Point point)
{
    const auto labels = fromSgfLabels(record.tree.values(node, "LB"), record.variant.size);
    const auto found = std::ranges::find(labels, point, &std::pair<Point, QString>::first);
    return found == labels.end() ? QString() : found->second;
}

QString labelOfMove(const GameRecord& record, NodeId node)
{
    const std::optional<Move> move = record.tree.move(node);
    if (!move || move->isPass() || !record.tree.label(node).isEmpty())
        return record.tree.label(node);
    return labelOnPoint(record, record.tree.parent(node), move->point());
}

} // namespace wuzi
