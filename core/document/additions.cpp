#include "core/document/additions.h"

namespace wuzi {
namespace {

/// All that is said about a node.
struct Notes {
    static Notes of(const GameTree& tree, NodeId node)
    {
        return {node, tree.properties(node), tree.label(node), tree.hasFlag(node, NodeFlag::Marked),
                tree.hasFlag(node, NodeFlag::Untitled)};
    }

    void writeTo(GameTree& tree) const
    {
        tree.setProperties(node, properties);
        tree.setLabel(node, label);
        tree.setFlag(node, NodeFlag::Marked, isMarked);
        tree.setFlag(node, NodeFlag::Untitled, isUntitled);
    }

    bool operator==(const Notes&) const = default;

    NodeId node;
    Properties properties;
    QString label;
    bool isMarked;
    bool isUntitled;
};

RecordEdit::Change changeTo(const QList<Notes>& notes, const QList<NodeId>& branches, bool hasBranches)
{
    return [=](GameRecord& target) {
        for (const NodeId branch : branches) {
            if (hasBranches && !target.tree.isAttached(branch))
                target.tree.attach(branch, INT_MAX);
            else if (!hasBranches && target.tree.isAttached(branch))
                target.tree.detach(branch);
        }
        for (const Notes& each : notes)
            each.writeTo(target.tree);
    };
}

} // namespace

RecordEdit prepareAdditions(GameRecord& record, const QString& name, const RecordEdit::Change& change)
{
    const GameTree before = record.tree;
    change(record);

    const auto isOld = [&](NodeId node) { return static_cast<qsizetype>(node) < before.storedNodes(); };
    QList<NodeId> branches;
    QList<Notes> earlier;
    QList<Notes> later;
    for (const NodeId node : record.tree.nodesChangedSince(before)) {
        if (!isOld(node) && isOld(record.tree.parent(node))) {
            branches << node;
        } else if (isOld(node) && Notes::of(before, node) != Notes::of(record.tree, node)) {
            earlier << Notes::of(before, node);
            later << Notes::of(record.tree, node);
        }
    }
    RecordEdit edit{
        .name = name, .apply = changeTo(later, branches, true), .revert = changeTo(earlier, branches, false)};
    edit.revert(record);
    return edit;
}

} // namespace wuzi
