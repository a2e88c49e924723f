#pragma once

#include "core/record/game_tree.h"

#include <QPoint>
#include <QSize>

namespace wuzi {

/// Places the nodes of a tree on a grid: a row for each move, the first child below its parent, and the other
/// children to the right. Of a large tree it places only one line and the first move of each branch off it.
struct TreeLayout {
    struct Cell {
        NodeId node;
        QPoint place;
        /// The index of the parent's cell; -1 for the root.
        int parent;
        bool isOnLine;
        /// It has children that were not placed.
        bool isFolded;
    };

    /// `lineEnd` is the last node of the line in hand.
    static TreeLayout of(const GameTree& tree, NodeId lineEnd);

    /// Null if there is none.
    const Cell* cellOf(NodeId node) const;
    const Cell* cellAt(QPoint place) const;

    std::vector<Cell> cells{};
    QSize size{};
};

/// The next variation (`step` 1) or the one before (-1) at the nearest fork at or above `node`; None if there
/// is none.
NodeId neighbouringVariation(const GameTree& tree, NodeId node, int step);

} // namespace wuzi
