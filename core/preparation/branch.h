#pragma once

#include "core/record/game_record.h"
#include "core/support/progress.h"

#include <functional>

namespace wuzi {

/// A node of a record, and all that follows it.
struct Branch {
    GameRecord record{};
    NodeId top = NodeId::Root;
};

struct BranchStep {
    NodeId node;
    Position position;
    /// Where the node's move was made. Empty if it has none, or sets up stones as well.
    std::optional<Position> before;
    /// How many nodes lie between the top and this one, itself included.
    int distance;
};

/// Visits each node after all that follow it, until `visit` returns false. A move onto a stone ends its line.
void walkLeavesFirst(const Branch& branch, const std::function<bool(const BranchStep&)>& visit);

/// Visits them all. False after a cancel.
bool walkWithProgress(const Branch& branch, const Progress& progress,
                      const std::function<void(const BranchStep&)>& visit);

/// An earlier estimate or claim gives way; what an author wrote does not.
bool isReplaceable(const QString& label);
QString labelOnPoint(const GameRecord& record, NodeId node, Point point);
/// The move's own, or else the one that the position before has on its point.
QString labelOfMove(const GameRecord& record, NodeId node);

} // namespace wuzi
