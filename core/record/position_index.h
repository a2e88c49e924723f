#pragma once

#include "core/record/game_record.h"
#include "core/rules/symmetry.h"

#include <functional>

namespace wuzi {

/// A move that a record holds for some position.
struct Continuation {
    /// As it would be played in that position.
    Point point;
    NodeId node = NodeId::None;
    QString label{};
};

/// The moves that follow `node` itself. A label is the move's own, or else the one that `node` puts on its
/// point.
std::vector<Continuation> continuationsOf(const GameRecord& record, NodeId node);

/// Finds the places where a record has a position, in whatever order and orientation it got there.
/// It takes 8 bytes for each node with children, and stays valid while the record is edited or turned.
class PositionIndex {
public:
    PositionIndex() = default;
    /// Walks the whole record, unless `goesOn` returns false.
    explicit PositionIndex(const GameRecord& record, const std::function<bool()>& goesOn = {});

    /// The moves that `record`, the indexed one or an edited copy, has for the side to move: each point once.
    /// What follows `except` is left out.
    std::vector<Continuation> continuations(const GameRecord& record, const Position& position,
                                            NodeId except = NodeId::None) const;

    /// The same, but a point comes once for each line that has it.
    std::vector<Continuation> allContinuations(const GameRecord& record, const Position& position,
                                               NodeId except = NodeId::None) const;

private:
    struct Entry {
        std::uint32_t key;
        NodeId node;

        auto operator<=>(const Entry&) const = default;
    };

    std::vector<NodeId> candidates(const GameTree& tree, const Board& board) const;

    std::vector<Entry> m_entries;
    /// Nodes added later are few, and are looked through one by one.
    qsizetype m_indexedNodes = std::numeric_limits<qsizetype>::max();
};

} // namespace wuzi
