#include "core/record/formats/format_functions.h"
#include "core/record/formats/sgf.h"
#include "core/record/formats/sgf_scanner.h"
#include "core/record/formats/sgf_values.h"

namespace wuzi {
namespace {

void appendProperty(QByteArray& out, QByteArrayView name, const QStringList& values)
{
    if (values.isEmpty())
        return;
    out += name;
    for (const QString& value : values)
        out += '[' + value.toUtf8().replace('\\', "\\\\").replace(']', "\\]") + ']';
}

void appendHeader(QByteArray& out, const GameRecord& record)
{
    const QString game = record.tree.value(NodeId::Root, "GM");
    appendProperty(out, "GM", {game.isEmpty() ? "4" : game});
    out += "FF[4]CA[UTF-8]SZ[" + QByteArray::number(record.variant.size) + ']';
    const QString rule = QString::fromUtf8(ruleName(record.variant.rule));
    const QStringList ruleText = record.tree.values(NodeId::Root, "RU");
    if (record.isRuleAssumed) {
        if (record.variant.rule != Variant().rule)
            appendProperty(out, assumedRuleProperty, {rule});
        return;
    }
    // The file's own words for the rule are kept, so a rule that they do not name needs a place of its own.
    if (ruleText.isEmpty())
        appendProperty(out, "RU", {rule});
    else if (ruleNamedBy(ruleText.first()) != record.variant.rule)
        appendProperty(out, "WZRULE", {rule});
}

/// The node's own LB values, and the labels of the moves that follow it.
QStringList sgfLabels(const GameRecord& record, NodeId node)
{
    const GameTree& tree = record.tree;
    QStringList labels = tree.values(node, "LB");
    for (NodeId child = tree.firstChild(node); child != NodeId::None; child = tree.nextSibling(child)) {
        const QString label = tree.label(child);
        const auto move = tree.move(child);
        if (label.isEmpty() || !move || move->isPass())
            continue;
        // A point has one label, and the move's own is the one that is shown.
        const QString start = toSgfPoint(move->point(), record.variant.size) + u':';
        labels.removeIf([&](const QString& value) { return value.startsWith(start); });
        labels << start + label;
    }
    return labels;
}

void appendNode(QByteArray& out, const GameRecord& record, NodeId node)
{
    const GameTree& tree = record.tree;
    out += ';';
    if (node == NodeId::Root)
        appendHeader(out, record);
    if (const auto move = tree.move(node)) {
        out += tree.mover(node) == Stone::Black ? "B[" : "W[";
        if (!move->isPass())
            out += toSgfPoint(move->point(), record.variant.size).toLatin1();
        out += ']';
    }
    for (const Properties all = tree.properties(node); const Property& property : all) {
        const bool isInHeader = node == NodeId::Root && property.name == "GM";
        if (property.name != "LB" && !isInHeader)
            appendProperty(out, property.name, property.values);
    }
    appendProperty(out, "LB", sgfLabels(record, node));
    if (tree.hasFlag(node, NodeFlag::Marked) && tree.values(node, "HO").isEmpty())
        out += "HO[1]";
    if (tree.hasFlag(node, NodeFlag::Start))
        out += "WZSTART[1]";
}

bool hasSiblings(const GameTree& tree, NodeId node)
{
    return tree.nextSibling(tree.firstChild(tree.parent(node))) != NodeId::None;
}

/// Text that would be read as a game stays a property.
QByteArray takeOuterText(GameTree& tree, const char* property)
{
    const QString text = tree.value(NodeId::Root, property);
    if (text.isEmpty() || findSgfGame(QString(text + u'(')) >= 0)
        return {};
    tree.setValue(NodeId::Root, property, {});
    return text.toUtf8() + '\n';
}

} // namespace

QByteArray writeSgf(const GameRecord& record)
{
    const GameTree& tree = record.tree;
    QByteArray out = "(";
    for (NodeId node = NodeId::Root; node != NodeId::None;) {
        if (node != NodeId::Root && hasSiblings(tree, node))
            out += "\n(";
        appendNode(out, record, node);
        const NodeId next = tree.nextInTree(node);
        const NodeId nextParent = next == NodeId::None ? NodeId::Root : tree.parent(next);
        for (; node != nextParent; node = tree.parent(node)) {
            if (hasSiblings(tree, node))
                out += ')';
        }
        node = next;
    }
    return out + ")\n";
}

QByteArray writeSgfGames(const Games& games, const WriteOptions& /*options*/)
{
    QByteArray out;
    for (GameRecord game : games) {
        const QByteArray before = takeOuterText(game.tree, textBeforeProperty);
        const QByteArray after = takeOuterText(game.tree, textAfterProperty);
        out += before + writeSgf(game) + after;
    }
    return out;
}

} // namespace wuzi
