#include "core/document/record_edit.h"

#include "core/record/formats/sgf_values.h"
#include "core/record/position_index.h"
#include "core/record/record_symmetry.h"

#include <algorithm>
#include <set>

namespace wuzi {
namespace {

using Changes = std::vector<RecordEdit::Change>;

RecordEdit::Change allOf(Changes changes)
{
    return [changes = std::move(changes)](GameRecord& record) {
        for (const RecordEdit::Change& change : changes)
            change(record);
    };
}

/// Moves a branch to `index` among its siblings or, with none, out of the tree.
RecordEdit::Change placing(NodeId node, std::optional<int> index)
{
    return [=](GameRecord& record) {
        if (record.tree.isAttached(node))
            record.tree.detach(node);
        if (index)
            record.tree.attach(node, *index);
    };
}

/// Adds what gives `node` the notes that it has in `to`. Those that `from` has alike are left alone.
void addNoteChanges(Changes& changes, const GameTree& from, const GameTree& to, NodeId node)
{
    for (const Property& property : from.properties(node) + to.properties(node)) {
        if (const QStringList values = to.values(node, property.name);
            values != from.values(node, property.name))
            changes.emplace_back(
                [=, name = property.name](GameRecord& record) { record.tree.setValues(node, name, values); });
    }
    if (const QString label = to.label(node); label != from.label(node))
        changes.emplace_back([=](GameRecord& record) { record.tree.setLabel(node, label); });
    for (const NodeFlag flag : allNodeFlags) {
        if (const bool isSet = to.hasFlag(node, flag); isSet != from.hasFlag(node, flag))
            changes.emplace_back([=](GameRecord& record) { record.tree.setFlag(node, flag, isSet); });
    }
}

/// What turns one node's children `from` into `to`. Children that are in neither list stay, after these.
RecordEdit::Change rearranging(const std::vector<NodeId>& from, const std::vector<NodeId>& to)
{
    return [=](GameRecord& record) {
        std::vector<NodeId> wanted = to;
        std::erase_if(wanted, [&](NodeId child) {
            return std::ranges::count(from, child) > 0 && !record.tree.isAttached(child);
        });
        for (const NodeId child : from)
            placing(child, std::nullopt)(record);
        for (int index = 0; index < std::ssize(wanted); ++index)
            placing(wanted[index], index)(record);
    };
}

/// What makes `nodes` of a record like `from` as they are in `to`.
RecordEdit::Change changing(const GameRecord& from, const GameRecord& to, const std::set<NodeId>& nodes)
{
    Changes changes;
    for (const NodeId node : nodes) {
        addNoteChanges(changes, from.tree, to.tree, node);
        if (from.tree.children(node) != to.tree.children(node))
            changes.push_back(rearranging(from.tree.children(node), to.tree.children(node)));
    }
    if (from.variant != to.variant || from.isRuleAssumed != to.isRuleAssumed) {
        changes.emplace_back([rule = to.variant.rule, isAssumed = to.isRuleAssumed](GameRecord& record) {
            record.variant.rule = rule;
            record.isRuleAssumed = isAssumed;
        });
    }
    return allOf(changes);
}

RecordEdit editBetween(const QString& name, const GameRecord& before, const GameRecord& after,
                       const std::set<NodeId>& nodes)
{
    RecordEdit edit{name, changing(before, after, nodes), changing(after, before, nodes)};
    std::ranges::copy_if(nodes, std::back_inserter(edit.writtenNodes), [&](NodeId node) {
        return before.tree.properties(node) != after.tree.properties(node);
    });
    return edit;
}

} // namespace

RecordEdit RecordEdit::promote(const GameRecord& record, NodeId node)
{
    Changes raising;
    Changes lowering;
    for (const NodeId step : record.tree.pathTo(node)) {
        if (const int index = record.tree.childIndex(step); index > 0) {
            raising.push_back(placing(step, 0));
            lowering.push_back(placing(step, index));
        }
    }
    return {tr("making the main line"), allOf(raising), allOf(lowering), node, node};
}

RecordEdit RecordEdit::deleteBranch(const GameRecord& record, NodeId node)
{
    return {tr("deleting a branch"), placing(node, std::nullopt), placing(node, record.tree.childIndex(node)),
            record.tree.parent(node), node};
}

RecordEdit RecordEdit::transform(Symmetry symmetry)
{
    return {.name = tr("rotating or mirroring"),
            .apply = [=](GameRecord& record) { transformRecord(record, symmetry); },
            .revert = [=](GameRecord& record) { transformRecord(record, inverse(symmetry)); },
            .touchesEveryNode = true};
}

RecordEdit RecordEdit::prepare(GameRecord& record, const QString& name, const Change& change)
{
    const GameRecord before = record;
    change(record);
    // The order of a node's children is stored in the children.
    std::set<NodeId> nodes;
    for (const NodeId node : record.tree.nodesChangedSince(before.tree)) {
        for (const NodeId touched : {node, record.tree.parent(node)}) {
            if (static_cast<qsizetype>(touched) < before.tree.storedNodes())
                nodes.insert(touched);
        }
    }
    RecordEdit edit = editBetween(name, before, record, nodes);
    edit.revert(record);
    return edit;
}

RecordEdit RecordEdit::annotate(const GameRecord& record, NodeId node, const QString& name,
                                const Change& change)
{
    GameRecord changed = record;
    change(changed);
    std::set nodes{node};
    for (const NodeId child : record.tree.children(node))
        nodes.insert(child);
    RecordEdit edit = editBetween(name, record, changed, nodes);
    edit.afterApply = edit.afterRevert = node;
    return edit;
}

RecordEdit RecordEdit::toggleShape(const GameRecord& record, NodeId node, Point point,
                                   const QByteArray& shape)
{
    return annotate(record, node, tr("marking a point"), [&](GameRecord& changed) {
        const int size = record.variant.size;
        for (const char* kind : {"TR", "SQ", "CR", "MA"}) {
            std::vector<Point> points = fromSgfPoints(record.tree.values(node, kind), size);
            if (std::erase(points, point) == 0 && shape == kind)
                points.push_back(point);
            QStringList values;
            for (const Point marked : points)
                values << toSgfPoint(marked, size);
            changed.tree.setValues(node, kind, values);
        }
    });
}

RecordEdit RecordEdit::setLabel(const GameRecord& record, NodeId node, Point point, const QString& text)
{
    return annotate(record, node, tr("labelling a point"), [&](GameRecord& changed) {
        for (const Continuation& next : continuationsOf(record, node)) {
            if (next.point == point)
                changed.tree.setLabel(next.node, {});
        }
        const QString start = toSgfPoint(point, record.variant.size) + u':';
        QStringList labels = record.tree.values(node, "LB");
        labels.removeIf([&](const QString& value) { return value.startsWith(start, Qt::CaseInsensitive); });
        changed.tree.setValues(node, "LB", text.isEmpty() ? labels : labels << start + text);
    });
}

RecordEdit RecordEdit::setUp(const GameRecord& record, const Position& position)
{
    return annotate(record, NodeId::Root, tr("setting up"), [&](GameRecord& changed) {
        const GameTree start = GameRecord::fromPosition(position).tree;
        for (const char* kind : {"AB", "AW", "AE", "PL"})
            changed.tree.setValues(NodeId::Root, kind, start.values(NodeId::Root, kind));
    });
}

QString labelAt(const GameRecord& record, NodeId node, Point point)
{
    for (const Continuation& next : continuationsOf(record, node)) {
        if (next.point == point)
            return next.label;
    }
    for (const auto& [labelled, text] : fromSgfLabels(record.tree.values(node, "LB"), record.variant.size)) {
        if (labelled == point)
            return text;
    }
    return {};
}

} // namespace wuzi
