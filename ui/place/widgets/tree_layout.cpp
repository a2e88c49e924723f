#include "ui/place/widgets/tree_layout.h"

#include <algorithm>
#include <set>
#include <span>

namespace wuzi {

TreeLayout TreeLayout::of(const GameTree& tree, NodeId lineEnd)
{
    constexpr qsizetype maxNodesShownWhole = 3000;
    const std::vector<NodeId> path = tree.pathTo(lineEnd);
    const std::set<NodeId> line(path.begin(), path.end());
    const auto isOpen = [&](NodeId node) {
        return tree.storedNodes() <= maxNodesShownWhole || line.contains(node);
    };

    TreeLayout layout;
    std::vector<int> firstFreeColumn;
    // Branches wait here with their parent's cell. The deepest is placed first, so that no lines cross.
    std::vector<std::pair<NodeId, int>> waiting{{NodeId::Root, -1}};
    while (!waiting.empty()) {
        auto [node, parent] = waiting.back();
        waiting.pop_back();
        std::vector<NodeId> chain{node};
        while (isOpen(chain.back()) && tree.firstChild(chain.back()) != NodeId::None)
            chain.push_back(tree.firstChild(chain.back()));

        const QPoint above = parent < 0 ? QPoint(-1, -1) : layout.cells[parent].place;
        int row = above.y() + 1;
        firstFreeColumn.resize(std::max(firstFreeColumn.size(), row + chain.size()));
        const auto rows = std::span(firstFreeColumn).subspan(row, chain.size());
        const int column = std::max(above.x() + 1, std::ranges::max(rows));
        std::ranges::fill(rows, column + 1);
        for (const NodeId step : chain) {
            if (tree.nextSibling(step) != NodeId::None)
                waiting.emplace_back(tree.nextSibling(step), parent);
            layout.cells.push_back({step,
                                    {column, row++},
                                    parent,
                                    line.contains(step),
                                    !isOpen(step) && tree.firstChild(step) != NodeId::None});
            parent = static_cast<int>(layout.cells.size()) - 1;
        }
        layout.size = layout.size.expandedTo({column + 1, row});
    }
    return layout;
}

const TreeLayout::Cell* TreeLayout::cellOf(NodeId node) const
{
    const auto found = std::ranges::find(cells, node, &Cell::node);
    return found == cells.end() ? nullptr : &*found;
}

const TreeLayout::Cell* TreeLayout::cellAt(QPoint place) const
{
    const auto found = std::ranges::find(cells, place, &Cell::place);
    return found == cells.end() ? nullptr : &*found;
}

NodeId neighbouringVariation(const GameTree& tree, NodeId node, int step)
{
    for (; node != NodeId::Root; node = tree.parent(node)) {
        const std::vector<NodeId> siblings = tree.children(tree.parent(node));
        if (siblings.size() > 1) {
            const int index = tree.childIndex(node) + step;
            return index >= 0 && index < std::ssize(siblings) ? siblings[index] : NodeId::None;
        }
    }
    return NodeId::None;
}

} // namespace wuzi
