#include "core/document/additions.h"

#include <climits>

namespace wuzi {

RecordEdit prepareAdditions(GameRecord& record, const QString& name, const RecordEdit::Change& change)
{
    const GameTree before = record.tree;
    change(record);
    const auto isOld = [&](NodeId node) { return static_cast<qsizetype>(node) < before.storedNodes(); };
    std::vector<NodeId> branches;
    QHash<NodeId, Properties> earlier;
    QHash<NodeId, Properties> later;
    for (const NodeId node : record.tree.nodesChangedSince(before)) {
        if (!isOld(node) && isOld(record.tree.parent(node))) {
            branches.push_back(node);
        } else if (isOld(node) && before.properties(node) != record.tree.properties(node)) {
            earlier[node] = before.properties(node);
            later[node] = record.tree.properties(node);
        }
    }
    const auto changeTo = [&](const QHash<NodeId, Properties>& properties, bool hasBranches) {
        return [branches, properties, hasBranches](GameRecord& target) {
            for (const NodeId branch : branches) {
                if (hasBranches && !target.tree.isAttached(branch))
                    target.tree.attach(branch, INT_MAX);
                else if (!hasBranches && target.tree.isAttached(branch))
                    target.tree.detach(branch);
            }
            for (const auto& [node, each] : properties.asKeyValueRange())
                target.tree.setProperties(node, each);
        };
    };
    RecordEdit edit{.name = name, .apply = changeTo(later, true), .revert = changeTo(earlier, false)};
    edit.revert(record);
    return edit;
}

} // namespace wuzi
