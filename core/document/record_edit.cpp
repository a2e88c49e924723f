#include "core/document/record_edit.h"

#include "core/record/formats/sgf_values.h"
#include "core/record/position_index.h"
#include "core/record/record_symmetry.h"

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

/// What gives `node` of a record like `from` the annotations that it has in `to`.
RecordEdit::Change annotating(const GameRecord& from, const GameRecord& to, NodeId node)
{
    Changes changes;
    for (const Property& property : from.tree.properties(node) + to.tree.properties(node)) {
        if (const QStringList values = to.tree.values(node, property.name);
            values != from.tree.values(node, property.name))
            changes.emplace_back(
                [=, name = property.name](GameRecord& record) { record.tree.setValues(node, name, values); });
    }
    for (const NodeId child : to.tree.children(node)) {
        if (const QString label = to.tree.label(child); label != from.tree.label(child))
            changes.emplace_back([=](GameRecord& record) { record.tree.setLabel(child, label); });
    }
    changes.emplace_back([node, rule = to.variant.rule,
                          isMarked = to.tree.hasFlag(node, NodeFlag::Marked)](GameRecord& record) {
        record.variant.rule = rule;
        record.tree.setFlag(node, NodeFlag::Marked, isMarked);
    });
    return allOf(changes);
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

RecordEdit RecordEdit::annotate(const GameRecord& record, NodeId node, const QString& name,
                                const Change& change)
{
    GameRecord changed = record;
    change(changed);
    return {name, annotating(record, changed, node), annotating(changed, record, node), node, node};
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

RecordEdit RecordEdit::withResultOfMainLine(const GameRecord& record) const
{
    GameRecord changed = record;
    apply(changed);
    const NodeId end = changed.tree.endOfLine(NodeId::Root);
    if (end == record.tree.endOfLine(NodeId::Root))
        return *this;
    changed = record;
    changed.setResult(record.positionAt(end).outcome());
    RecordEdit edit = *this;
    edit.apply = allOf({apply, annotating(record, changed, NodeId::Root)});
    edit.revert = allOf({revert, annotating(changed, record, NodeId::Root)});
    return edit;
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
