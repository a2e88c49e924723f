#include "core/record/game_tree.h"

#include <algorithm>
#include <limits>

namespace wuzi {

GameTree::GameTree() : m_blocks{{Node{}}} {}

std::vector<NodeId> GameTree::children(NodeId node) const
{
    std::vector<NodeId> all;
    for (NodeId child = firstChild(node); child != NodeId::None; child = nextSibling(child))
        all.push_back(child);
    return all;
}

NodeId GameTree::nextInTree(NodeId node) const
{
    if (firstChild(node) != NodeId::None)
        return firstChild(node);
    while (node != NodeId::None && nextSibling(node) == NodeId::None)
        node = parent(node);
    return node == NodeId::None ? node : nextSibling(node);
}

std::vector<NodeId> GameTree::pathTo(NodeId node) const
{
    std::vector<NodeId> path;
    for (; node != NodeId::None; node = parent(node))
        path.push_back(node);
    std::ranges::reverse(path);
    return path;
}

NodeId GameTree::endOfLine(NodeId node) const
{
    while (firstChild(node) != NodeId::None)
        node = firstChild(node);
    return node;
}

std::optional<Move> GameTree::move(NodeId node) const
{
    if (mover(node) == Stone::None)
        return std::nullopt;
    const Node& stored = at(node);
    return stored.isPass != 0 ? Move::pass() : Move(Point{stored.column, stored.row});
}

NodeId GameTree::findChild(NodeId node, Stone mover, Move move) const
{
    NodeId child = firstChild(node);
    while (child != NodeId::None && (this->mover(child) != mover || this->move(child) != move))
        child = nextSibling(child);
    return child;
}

NodeId GameTree::addChild(NodeId node, Stone mover, Move move)
{
    const auto child = static_cast<NodeId>(storedNodes());
    if (m_blocks.constLast().size() == blockSize)
        m_blocks.emplaceBack().reserve(blockSize);
    Node& added = m_blocks.last().emplaceBack();
    added.parent = node;
    added.column = move.point().column;
    added.row = move.point().row;
    added.isPass = move.isPass() ? 1 : 0;
    added.mover = static_cast<std::uint16_t>(mover);
    attach(child, std::numeric_limits<int>::max());
    return child;
}

int GameTree::childIndex(NodeId node) const
{
    if (node == NodeId::Root)
        return 0;
    int index = 0;
    for (NodeId child = firstChild(parent(node)); child != node; child = nextSibling(child))
        ++index;
    return index;
}

void GameTree::detach(NodeId node)
{
    NodeId* link = &edit(parent(node)).firstChild;
    while (*link != node)
        link = &edit(*link).nextSibling;
    *link = std::exchange(edit(node).nextSibling, NodeId::None);
}

void GameTree::attach(NodeId node, int index)
{
    NodeId* link = &edit(parent(node)).firstChild;
    for (; index > 0 && *link != NodeId::None; --index)
        link = &edit(*link).nextSibling;
    edit(node).nextSibling = std::exchange(*link, node);
}

QStringList GameTree::values(NodeId node, QByteArrayView name) const
{
    for (const Properties all = properties(node); const Property& property : all) {
        if (property.name == name)
            return property.values;
    }
    return {};
}

void GameTree::setValues(NodeId node, const QByteArray& name, const QStringList& values)
{
    Properties& all = m_properties[node];
    const auto found = std::ranges::find(all, name, &Property::name);
    if (found == all.end()) {
        if (!values.isEmpty())
            all.append({name, values});
    } else if (values.isEmpty()) {
        all.erase(found);
    } else {
        found->values = values;
    }
    if (all.isEmpty())
        m_properties.remove(node);
}

void GameTree::setValue(NodeId node, const QByteArray& name, const QString& value)
{
    setValues(node, name, value.isEmpty() ? QStringList() : QStringList{value});
}

qsizetype GameTree::storedNodes() const
{
    return (m_blocks.size() - 1) * blockSize + m_blocks.constLast().size();
}

GameTree::Node& GameTree::edit(NodeId node)
{
    const auto index = static_cast<std::uint32_t>(node);
    return m_blocks[index / blockSize][index % blockSize];
}

} // namespace wuzi
