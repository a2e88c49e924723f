#pragma once

#include "core/rules/move.h"
#include "core/rules/stone.h"

#include <QHash>
#include <QList>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace wuzi {

/// Names a node for the life of its tree, and in copies of it.
enum class NodeId : std::uint32_t { Root = 0, None = UINT32_MAX };

/// An SGF property other than the move, with its values unescaped.
struct Property {
    QByteArray name;
    QStringList values;

    bool operator==(const Property&) const = default;
};
using Properties = QList<Property>;

/// The moves of a game with all their variations. The first child continues the main line.
/// A plain node takes 16 bytes. Copies share their storage, so handing one to another thread is cheap.
class GameTree {
public:
    GameTree();

    /// These three give NodeId::None where there is no such node.
    NodeId parent(NodeId node) const { return at(node).parent; }
    NodeId firstChild(NodeId node) const { return at(node).firstChild; }
    NodeId nextSibling(NodeId node) const { return at(node).nextSibling; }
    std::vector<NodeId> children(NodeId node) const;
    /// The node after `node` in depth-first order. Walks the whole tree without recursion.
    NodeId nextInTree(NodeId node) const;
    /// From the root to `node`, both included.
    std::vector<NodeId> pathTo(NodeId node) const;
    /// The last node of the main line below `node`.
    NodeId endOfLine(NodeId node) const;

    /// Who moved; Stone::None for the root and other nodes that hold no move.
    Stone mover(NodeId node) const { return static_cast<Stone>(at(node).mover); }
    std::optional<Move> move(NodeId node) const;
    NodeId findChild(NodeId node, Stone mover, Move move) const;

    /// Adds a last child. Pass Stone::None for a node without a move. A point must fit the largest board.
    NodeId addChild(NodeId node, Stone mover, Move move = {});
    /// The place of `node` among its siblings, from 0.
    int childIndex(NodeId node) const;
    /// Takes a branch out of the tree. Its nodes stay valid, so that attach() can undo this.
    void detach(NodeId node);
    /// Puts a detached branch back under its parent, at `index` or, past the end, last.
    void attach(NodeId node, int index);

    Properties properties(NodeId node) const { return m_properties.value(node); }
    QStringList values(NodeId node, QByteArrayView name) const;
    /// The first value, or an empty string.
    QString value(NodeId node, QByteArrayView name) const { return values(node, name).value(0); }
    /// No values removes the property.
    void setValues(NodeId node, const QByteArray& name, const QStringList& values);
    /// An empty value removes the property.
    void setValue(NodeId node, const QByteArray& name, const QString& value);

    /// How many nodes were ever added, detached ones and the root included.
    qsizetype storedNodes() const;

private:
    struct Node {
        NodeId parent = NodeId::None;
        NodeId firstChild = NodeId::None;
        NodeId nextSibling = NodeId::None;
        std::uint16_t column : 5 = 0;
        std::uint16_t row : 5 = 0;
        std::uint16_t isPass : 1 = 0;
        std::uint16_t mover : 2 = 0;
    };

    // Nodes live in blocks, so that growing or editing a shared tree copies one block and not all of them.
    static constexpr std::uint32_t blockSize = 1U << 14U;

    const Node& at(NodeId node) const
    {
        const auto index = static_cast<std::uint32_t>(node);
        return m_blocks[index / blockSize][index % blockSize];
    }
    Node& edit(NodeId node);

    QList<QList<Node>> m_blocks;
    QHash<NodeId, Properties> m_properties;
};

inline size_t qHash(NodeId node, size_t seed = 0)
{
    return ::qHash(static_cast<std::uint32_t>(node), seed);
}

} // namespace wuzi
