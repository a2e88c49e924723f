#include "core/record/record_patch.h"

#include "core/record/move_text.h"
#include "core/record/opening_notes.h"
#include "core/record/record_symmetry.h"

#include <QDataStream>
#include <QJsonArray>

#include <algorithm>
#include <set>

namespace wuzi {
namespace {

/// Moves change only when the whole record is turned, so they show how it was.
Symmetry symmetryBetween(const GameRecord& base, const GameRecord& edited)
{
    const auto fits = [&](Symmetry symmetry) {
        for (qsizetype index = 0, count = base.tree.storedNodes(); index < count; ++index) {
            const auto node = static_cast<NodeId>(index);
            if (const auto move = base.tree.move(node);
                move && transformed(*move, symmetry, base.variant.size) != edited.tree.move(node))
                return false;
        }
        return true;
    };
    const auto found = std::ranges::find_if(allSymmetries, fits);
    return found == allSymmetries.end() ? Symmetry::Identity : *found;
}

QJsonObject describeNode(const GameTree& tree, NodeId node)
{
    QJsonArray children;
    for (const NodeId child : tree.children(node))
        children << static_cast<qint64>(child);
    QJsonArray properties;
    for (const Properties all = tree.properties(node); const Property& property : all)
        properties.append(QJsonArray::fromStringList(QStringList{property.name} + property.values));
    return {{"id", static_cast<qint64>(node)},
            {"parent", static_cast<qint64>(tree.parent(node))},
            {"mover", static_cast<int>(tree.mover(node))},
            {"move", toQString(tree.move(node).value_or(Move::pass()))},
            {"children", children},
            {"properties", properties},
            {"label", tree.label(node)},
            {"marked", tree.hasFlag(node, NodeFlag::Marked)},
            {"start", tree.hasFlag(node, NodeFlag::Start)},
            {"untitled", tree.hasFlag(node, NodeFlag::Untitled)}};
}

NodeId storedNode(const GameTree& tree, const QJsonValue& id)
{
    const qint64 index = id.toInteger(-1);
    return index >= 0 && index < tree.storedNodes() ? static_cast<NodeId>(index) : NodeId::None;
}

bool addDescribedNode(GameRecord& record, const QJsonObject& entry)
{
    const NodeId parent = storedNode(record.tree, entry["parent"]);
    const auto move = readMove(entry["move"].toString());
    const int mover = entry["mover"].toInt();
    if (parent == NodeId::None || !move || !Board(record.variant.size).contains(move->point()) || mover < 0 ||
        mover > static_cast<int>(Stone::White))
        return false;
    record.tree.addChild(parent, static_cast<Stone>(mover), *move);
    return true;
}

bool restoreDescribedNode(GameTree& tree, const QJsonObject& entry)
{
    const NodeId node = storedNode(tree, entry["id"]);
    if (node == NodeId::None)
        return false;
    while (tree.firstChild(node) != NodeId::None)
        tree.detach(tree.firstChild(node));
    for (const auto& id : entry["children"].toArray()) {
        const NodeId child = storedNode(tree, id);
        if (child == NodeId::None || tree.parent(child) != node || tree.isAttached(child))
            return false;
        tree.attach(child, std::numeric_limits<int>::max());
    }
    Properties properties;
    for (const auto& property : entry["properties"].toArray()) {
        const QStringList texts = property.toVariant().toStringList();
        properties << Property{texts.value(0).toLatin1(), texts.mid(1)};
    }
    tree.setProperties(node, properties);
    tree.setLabel(node, entry["label"].toString());
    tree.setFlag(node, NodeFlag::Marked, entry["marked"].toBool());
    tree.setFlag(node, NodeFlag::Start, entry["start"].toBool());
    if (entry.contains("untitled"))
        tree.setFlag(node, NodeFlag::Untitled, entry["untitled"].toBool());
    return true;
}

/// Beside the node's own flags.
enum PackedFlag : quint8 { IsPass = 8, IsDetached = 16 };

/// A merge can add millions of nodes, so they are listed in a few bytes each, from `first` on.
QByteArray packNodes(const GameTree& tree, qsizetype first)
{
    QByteArray packed;
    QDataStream stream(&packed, QDataStream::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    for (qsizetype index = first; index < tree.storedNodes(); ++index) {
        const auto node = static_cast<NodeId>(index);
        const Move move = tree.move(node).value_or(Move::pass());
        quint8 flags = (move.isPass() ? IsPass : 0) | (tree.isAttached(node) ? 0 : IsDetached);
        for (const NodeFlag flag : allNodeFlags)
            flags |= tree.hasFlag(node, flag) ? static_cast<quint8>(flag) : 0;
        stream << static_cast<quint32>(tree.parent(node)) << static_cast<quint8>(tree.mover(node))
               << static_cast<quint8>(move.point().column) << static_cast<quint8>(move.point().row) << flags
               << tree.label(node);
    }
    return packed;
}

bool addPackedNodes(GameRecord& record, const QByteArray& packed)
{
    GameTree& tree = record.tree;
    QDataStream stream(packed);
    stream.setVersion(QDataStream::Qt_6_4);
    while (!stream.atEnd()) {
        quint32 parent = 0;
        quint8 mover = 0;
        quint8 column = 0;
        quint8 row = 0;
        quint8 flags = 0;
        QString label;
        stream >> parent >> mover >> column >> row >> flags >> label;
        if (stream.status() != QDataStream::Ok || parent >= tree.storedNodes() ||
            mover > static_cast<quint8>(Stone::White) || std::max(column, row) >= record.variant.size)
            return false;
        const Move move = (flags & IsPass) != 0 ? Move::pass() : Move(Point{column, row});
        const NodeId node = tree.addChild(static_cast<NodeId>(parent), static_cast<Stone>(mover), move);
        tree.setLabel(node, label);
        for (const NodeFlag flag : allNodeFlags)
            tree.setFlag(node, flag, (flags & static_cast<quint8>(flag)) != 0);
        if ((flags & IsDetached) != 0)
            tree.detach(node);
    }
    return true;
}

/// Two trees can number the same label differently.
bool isAlikeIn(const GameTree& one, const GameTree& other, NodeId node)
{
    const auto hasSameFlag = [&](NodeFlag flag) {
        return one.hasFlag(node, flag) == other.hasFlag(node, flag);
    };
    return one.firstChild(node) == other.firstChild(node) &&
           one.nextSibling(node) == other.nextSibling(node) && one.label(node) == other.label(node) &&
           one.properties(node) == other.properties(node) && std::ranges::all_of(allNodeFlags, hasSameFlag);
}

/// Version 0.1 left out the passes of PlayOK games, and so numbered and coloured their stones otherwise. The
/// edits were made to that line, which therefore takes the place of the one in `base`.
std::optional<GameRecord> applyPatchWithoutPasses(GameRecord base, const QJsonObject& patch,
                                                  Symmetry symmetry)
{
    std::vector<Move> stones = base.mainLine();
    const bool isOneLine = std::ssize(stones) + 1 == base.tree.storedNodes();
    if (!isOneLine || std::ranges::count(stones, Move::pass()) == 0)
        return std::nullopt;
    std::erase(stones, Move::pass());
    GameRecord earlier = GameRecord::fromMoves(base.variant, stones);
    earlier.isRuleAssumed = base.isRuleAssumed;
    earlier.tree.setProperties(NodeId::Root, base.tree.properties(NodeId::Root));
    const std::optional<GameRecord> edited = applyPatch(earlier, patch);
    if (!edited)
        return std::nullopt;

    // The nodes of `base` stay, detached, since later patches count on them.
    transformRecord(base, symmetry);
    base.variant = edited->variant;
    base.isRuleAssumed = edited->isRuleAssumed;
    base.tree.detach(base.tree.firstChild(NodeId::Root));
    const GameTree& from = edited->tree;
    QHash<NodeId, NodeId> copies{{NodeId::Root, NodeId::Root}};
    for (NodeId node = NodeId::Root; node != NodeId::None; node = from.nextInTree(node)) {
        if (node != NodeId::Root)
            copies[node] = base.tree.addChild(copies.value(from.parent(node)), from.mover(node),
                                              from.move(node).value_or(Move::pass()));
        const NodeId copy = copies.value(node);
        base.tree.setProperties(copy, from.properties(node));
        base.tree.setLabel(copy, from.label(node));
        for (const NodeFlag flag : {NodeFlag::Marked, NodeFlag::Start})
            base.tree.setFlag(copy, flag, from.hasFlag(node, flag));
    }
    return base;
}

} // namespace

QJsonObject makePatch(const GameRecord& base, const GameRecord& edited)
{
    const Symmetry symmetry = symmetryBetween(base, edited);
    GameRecord turned = base;
    transformRecord(turned, symmetry);
    const QByteArray added = packNodes(edited.tree, base.tree.storedNodes());
    addPackedNodes(turned, added);
    // The order of a node's children is stored in the children.
    std::set<NodeId> changed;
    for (const NodeId node : edited.tree.nodesChangedSince(turned.tree)) {
        if (!isAlikeIn(edited.tree, turned.tree, node))
            changed.insert({node, node == NodeId::Root ? node : edited.tree.parent(node)});
    }
    QJsonArray nodes;
    for (const NodeId node : changed)
        nodes << describeNode(edited.tree, node);
    return {{"baseNodes", base.tree.storedNodes()},
            {"symmetry", static_cast<int>(symmetry)},
            {"rule", QString::fromUtf8(ruleName(edited.variant.rule))},
            {"ruleAssumed", edited.isRuleAssumed},
            {"openingNotes", true},
            {"added", QString::fromLatin1(added.toBase64())},
            {"nodes", nodes}};
}

std::optional<GameRecord> applyPatch(GameRecord base, const QJsonObject& patch)
{
    const auto rule = parseRule(patch["rule"].toString().toStdString());
    const auto symmetry = static_cast<size_t>(patch["symmetry"].toInt());
    if (!rule || symmetry >= allSymmetries.size())
        return std::nullopt;
    if (patch["baseNodes"].toInteger() != base.tree.storedNodes())
        return applyPatchWithoutPasses(std::move(base), patch, allSymmetries[symmetry]);
    // Earlier versions do not say, but a rule that differs from the file's was the user's choice.
    base.isRuleAssumed = patch["ruleAssumed"].toBool(base.isRuleAssumed && base.variant.rule == *rule);
    base.variant.rule = *rule;
    transformRecord(base, allSymmetries[symmetry]);
    const GameRecord unedited = base;
    if (!addPackedNodes(base, QByteArray::fromBase64(patch["added"].toString().toLatin1())))
        return std::nullopt;
    // Version 0.1 described its new nodes among the changed ones.
    const QJsonArray nodes = patch["nodes"].toArray();
    for (const auto& entry : nodes) {
        const QJsonObject node = entry.toObject();
        if (node["id"].toInteger() == base.tree.storedNodes() && !addDescribedNode(base, node))
            return std::nullopt;
    }
    for (const auto& entry : nodes) {
        if (!restoreDescribedNode(base.tree, entry.toObject()))
            return std::nullopt;
    }
    // Versions 0.1 and 0.2 left other programs' offers and swaps on the root.
    if (!patch["openingNotes"].toBool())
        carryOverNotes(unedited, base);
    return base;
}

} // namespace wuzi
