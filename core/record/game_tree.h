#pragma once

#include "core/rules/move.h"
#include "core/rules/stone.h"

#include <QHash>
#include <QList>
#include <QStringList>

#include <array>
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

/// What a library's author can say about a move: that it deserves attention, that study starts there, or that
/// the first line of its comment is no title.
enum class NodeFlag : std::uint8_t { Marked = 1, Start = 2, Untitled = 4 };
inline constexpr std::array allNodeFlags{NodeFlag::Marked, NodeFlag::Start, NodeFlag::Untitled};

/// The moves of a game with all their variations. The first child continues the main line.
/// A plain node takes 16 bytes. Copies share their storage, so handing one to another thread is cheap.
class GameTree {
public:
    GameTree();

    /// Whether the two store the same nodes under the same ids, detached ones included.
    bool operator==(const GameTree&) const = default;

    /// These three give NodeId::None where there is no such node.
    NodeId parent(NodeId node) const { return at(node).parent; }
    NodeId firstChild(NodeId node) const { return at(node).firstChild; }
    NodeId nextSibling(NodeId node) const { return at(node).nextSibling; }
    std::vector<NodeId> children(NodeId node) const;
    /// The node after `node` in depth-first order. Walks the whole tree without recursion.
    NodeId nextInTree(NodeId node) const;
    /// From the root to `node`, both included.
    std::vector<NodeId> pathTo(NodeId node) const;
    /// The last node of the main line below `node`, short of any end mark.
    NodeId endOfLine(NodeId node) const;
    /// Whether `node` is empty and has no sequel. As a first child it ends a line ahead of its variations.
    bool isEndMark(NodeId node) const;
    /// Makes the main line lead to `node`. True if it did not.
    bool promote(NodeId node);
    /// Makes whatever follows `node` a variation, by means of an end mark.
    void endLineAt(NodeId node);

    /// Who moved; Stone::None for the root and other nodes that hold no move.
    Stone mover(NodeId node) const { return static_cast<Stone>(at(node).mover); }
    std::optional<Move> move(NodeId node) const;
    NodeId findChild(NodeId node, Stone mover, Move move) const;

    /// Adds a last child. Pass Stone::None for a node without a move. A point must fit the largest board.
    NodeId addChild(NodeId node, Stone mover, Move move = {});
    NodeId findOrAddChild(NodeId node, Stone mover, Move move);
    /// Adds a node right after `sibling`. Unlike addChild(), it takes the same time however many there are.
    NodeId addSibling(NodeId sibling, Stone mover, Move move = {});
    /// Changes the point of a node that holds a move.
    void setMove(NodeId node, Move move);
    /// The place of `node` among its siblings, from 0.
    int childIndex(NodeId node) const;
    /// Takes a branch out of the tree. Its nodes stay valid, so that attach() can undo this.
    void detach(NodeId node);
    /// Puts a detached branch back under its parent, at `index` or, past the end, last.
    void attach(NodeId node, int index);
    /// Whether `node` is among its parent's children. The root always is.
    bool isAttached(NodeId node) const;
    /// `node` itself, unless it lies in a detached branch; then the last node of the tree on the way to it.
    NodeId nearestInTree(NodeId node) const;

    Properties properties(NodeId node) const;
    void setProperties(NodeId node, const Properties& properties);
    QStringList values(NodeId node, QByteArrayView name) const;
    /// The first value, or an empty string.
    QString value(NodeId node, QByteArrayView name) const { return values(node, name).value(0); }
    /// No values removes the property.
    void setValues(NodeId node, const QByteArray& name, const QStringList& values);
    /// An empty value removes the property.
    void setValue(NodeId node, const QByteArray& name, const QString& value);

    /// The short text that a library shows on the point of this move before it is played.
    /// Libraries label nearly every node with one of a few texts, so a label takes no memory of its own.
    QString label(NodeId node) const;
    void setLabel(NodeId node, const QString& label);
    bool hasFlag(NodeId node, NodeFlag flag) const
    {
        return (at(node).flags & static_cast<unsigned>(flag)) != 0;
    }
    void setFlag(NodeId node, NodeFlag flag, bool isSet = true);

    /// The moves in all variations, passes included.
    qsizetype moveCount() const;
    /// Frees the room kept for growth, which adds up in a large collection.
    void squeeze();
    /// How many nodes were ever added, detached ones and the root included.
    qsizetype storedNodes() const;
    /// The nodes that may have properties, in no order, detached ones included.
    QList<NodeId> annotatedNodes() const { return m_properties.keys() << NodeId::Root; }
    /// The nodes, in order, that are new or differ in any way from those of `earlier`, the tree that this one
    /// was copied from. Storage that the two still share is not looked at.
    std::vector<NodeId> nodesChangedSince(const GameTree& earlier) const;
    /// Whether this is that tree again, but for nodes that were added and then detached.
    bool isRestoredTo(const GameTree& earlier) const;

private:
    struct Node {
        NodeId parent = NodeId::None;
        NodeId firstChild = NodeId::None;
        NodeId nextSibling = NodeId::None;
        std::uint32_t column : 5 = 0;
        std::uint32_t row : 5 = 0;
        std::uint32_t isPass : 1 = 0;
        std::uint32_t mover : 2 = 0;
        std::uint32_t flags : 3 = 0;
        /// 0 for none, rareLabel for one in m_rareLabels, else one more than its place in m_labels.
        std::uint32_t label : 8 = 0;

        bool operator==(const Node&) const = default;
    };
    static constexpr std::uint32_t rareLabel = 255;

    // Nodes live in blocks, so that growing or editing a shared tree copies one block and not all of them.
    static constexpr std::uint32_t blockSize = 1U << 14U;

    const Node& at(NodeId node) const
    {
        const auto index = static_cast<std::uint32_t>(node);
        return m_blocks[index / blockSize][index % blockSize];
    }
    Node& edit(NodeId node);
    NodeId store(NodeId parent, Stone mover, Move move);

    QList<QList<Node>> m_blocks;
    // Most games of a collection have properties on the root alone, and even a small hash takes kilobytes.
    Properties m_rootProperties;
    QHash<NodeId, Properties> m_properties;
    QStringList m_labels;
    QHash<NodeId, QString> m_rareLabels;
};

inline size_t qHash(NodeId node, size_t seed = 0)
{
    return ::qHash(static_cast<std::uint32_t>(node), seed);
}

} // namespace wuzi
