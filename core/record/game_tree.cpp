#include "core/record/game_tree.h"

#include "core/record/branches.h"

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
    return nextInBranch(*this, NodeId::Root, node);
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
    while (firstChild(node) != NodeId::None && !isEndMark(firstChild(node)))
        node = firstChild(node);
    return node;
}

bool GameTree::isEndMark(NodeId node) const
{
    return node != NodeId::Root && firstChild(node) == NodeId::None && mover(node) == Stone::None &&
           at(node).flags == 0 && properties(node).isEmpty();
}

bool GameTree::promote(NodeId node)
{
    bool isChanged = false;
    for (; node != NodeId::Root; node = parent(node)) {
        const NodeId first = firstChild(parent(node));
        if (first == node)
            continue;
        if (isEndMark(first))
            detach(first);
        detach(node);
        attach(node, 0);
        isChanged = true;
    }
    return isChanged;
}

void GameTree::endLineAt(NodeId node)
{
    NodeId mark = NodeId::None;
    for (const NodeId child : children(node)) {
        if (isEndMark(child))
            detach(mark = child);
    }
    if (firstChild(node) == NodeId::None)
        return;
    if (mark == NodeId::None)
        detach(mark = addChild(node, Stone::None));
    attach(mark, 0);
}

std::optional<Move> GameTree::move(NodeId node) const
{
    if (mover(node) == Stone::None)
        return std::nullopt;
    const Node& stored = at(node);
    if (stored.isPass != 0)
        return Move::pass();
    return Point{static_cast<int>(stored.column), static_cast<int>(stored.row)};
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
    const NodeId child = store(node, mover, move);
    attach(child, std::numeric_limits<int>::max());
    return child;
}

NodeId GameTree::findOrAddChild(NodeId node, Stone mover, Move move)
{
    const NodeId known = findChild(node, mover, move);
    return known != NodeId::None ? known : addChild(node, mover, move);
}

NodeId GameTree::addSibling(NodeId sibling, Stone mover, Move move)
{
    const NodeId added = store(parent(sibling), mover, move);
    const NodeId next = std::exchange(edit(sibling).nextSibling, added);
    edit(added).nextSibling = next;
    return added;
}

void GameTree::setMove(NodeId node, Move move)
{
    Node& stored = edit(node);
    stored.column = move.point().column;
    stored.row = move.point().row;
    stored.isPass = move.isPass() ? 1 : 0;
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

bool GameTree::isAttached(NodeId node) const
{
    NodeId sibling = node == NodeId::Root ? node : firstChild(parent(node));
    while (sibling != node && sibling != NodeId::None)
        sibling = nextSibling(sibling);
    return sibling == node;
}

NodeId GameTree::nearestInTree(NodeId node) const
{
    NodeId nearest = node;
    for (; node != NodeId::Root; node = parent(node)) {
        if (!isAttached(node))
            nearest = parent(node);
    }
    return nearest;
}

Properties GameTree::properties(NodeId node) const
{
    return node == NodeId::Root ? m_rootProperties : m_properties.value(node);
}

void GameTree::setProperties(NodeId node, const Properties& properties)
{
    if (node == NodeId::Root)
        m_rootProperties = properties;
    else if (!properties.isEmpty())
        m_properties.insert(node, properties);
    else if (m_properties.contains(node))
        m_properties.remove(node);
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
    Properties all = properties(node);
    const auto found = std::ranges::find(all, name, &Property::name);
    if (found == all.end()) {
        if (!values.isEmpty())
            all.append({name, values});
    } else if (values.isEmpty()) {
        all.erase(found);
    } else {
        found->values = values;
    }
    setProperties(node, all);
}

void GameTree::setValue(NodeId node, const QByteArray& name, const QString& value)
{
    setValues(node, name, value.isEmpty() ? QStringList() : QStringList{value});
}

QString GameTree::label(NodeId node) const
{
    const qsizetype number = at(node).label;
    return number == rareLabel ? m_rareLabels.value(node) : m_labels.value(number - 1);
}

void GameTree::setLabel(NodeId node, const QString& label)
{
    qsizetype number = m_labels.indexOf(label) + 1;
    if (number == 0 && !label.isEmpty()) {
        number = m_labels.size() + 1;
        if (number < rareLabel)
            m_labels.append(label);
        else
            m_rareLabels.insert(node, label);
    }
    edit(node).label = number;
}

void GameTree::setFlag(NodeId node, NodeFlag flag, bool isSet)
{
    if (hasFlag(node, flag) != isSet)
        edit(node).flags ^= static_cast<unsigned>(flag);
}

qsizetype GameTree::moveCount() const
{
    return branchSize(*this, NodeId::Root);
}

void GameTree::squeeze()
{
    m_blocks.last().squeeze();
    m_rootProperties.squeeze();
}

qsizetype GameTree::storedNodes() const
{
    return (m_blocks.size() - 1) * blockSize + m_blocks.constLast().size();
}

std::vector<NodeId> GameTree::nodesChangedSince(const GameTree& earlier) const
{
    std::vector<NodeId> changed;
    for (qsizetype block = 0; block < m_blocks.size(); ++block) {
        const QList<Node>& now = m_blocks[block];
        const QList<Node> then = earlier.m_blocks.value(block);
        for (qsizetype index = 0; !now.isSharedWith(then) && index < now.size(); ++index) {
            if (index >= then.size() || now[index] != then[index])
                changed.push_back(static_cast<NodeId>(block * blockSize + index));
        }
    }
    const auto compare = [&](const auto& now, const auto& then) {
        if (now.isSharedWith(then))
            return;
        for (const NodeId node : now.keys() + then.keys()) {
            if (now.value(node) != then.value(node))
                changed.push_back(node);
        }
    };
    compare(m_properties, earlier.m_properties);
    compare(m_rareLabels, earlier.m_rareLabels);
    if (m_rootProperties != earlier.m_rootProperties)
        changed.push_back(NodeId::Root);
    std::ranges::sort(changed);
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    return changed;
}

bool GameTree::isRestoredTo(const GameTree& earlier) const
{
    if (storedNodes() < earlier.storedNodes())
        return false;
    // An added node that is still in the tree shows in the links of an earlier one.
    GameTree trimmed = *this;
    trimmed.m_blocks.resize(earlier.m_blocks.size());
    trimmed.m_blocks.last().resize(earlier.m_blocks.constLast().size());
    trimmed.m_labels.resize(earlier.m_labels.size());
    if (trimmed.m_blocks != earlier.m_blocks)
        return false;
    for (qsizetype index = earlier.storedNodes(); index < storedNodes(); ++index) {
        const auto added = static_cast<NodeId>(index);
        trimmed.setProperties(added, {});
        trimmed.m_rareLabels.remove(added);
    }
    return trimmed == earlier;
}

GameTree::Node& GameTree::edit(NodeId node)
{
    const auto index = static_cast<std::uint32_t>(node);
    return m_blocks[index / blockSize][index % blockSize];
}

NodeId GameTree::store(NodeId parent, Stone mover, Move move)
{
    const auto node = static_cast<NodeId>(storedNodes());
    if (m_blocks.constLast().size() == blockSize)
        m_blocks.emplaceBack().reserve(blockSize);
    Node& added = m_blocks.last().emplaceBack();
    added.parent = parent;
    added.mover = static_cast<std::uint32_t>(mover);
    setMove(node, move);
    return node;
}

} // namespace wuzi
