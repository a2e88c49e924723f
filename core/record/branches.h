#pragma once

#include "core/record/game_record.h"
#include "core/rules/symmetry.h"

#include <functional>

namespace wuzi {

/// Whether the way to `node` leaves the main line.
bool isInVariation(const GameTree& tree, NodeId node);
/// Whether the main line plays onto a stone, before any set-up, which could clear a point.
bool repeatsAPoint(const GameRecord& game);
/// The node after `node` in a depth-first walk of the branch that begins at `top`; NodeId::None at its end.
NodeId nextInBranch(const GameTree& tree, NodeId top, NodeId node);
/// The moves of that branch in all its variations, the one at `top` included.
qsizetype branchSize(const GameTree& tree, NodeId top);

/// The nodes of `moves` below `node`, which are added where they are missing. The line ends before a move
/// that cannot be made; a foul can.
std::vector<NodeId> addMoves(GameRecord& record, NodeId node, std::span<const Move> moves);
/// Lets `add` add moves that were never played. A finished game still ends where it did.
void addUnplayed(GameRecord& record, const std::function<void()>& add);
/// Adds the branch of `from` that begins at `top` as the last child of `parent`, turned by `symmetry`.
/// Returns how many moves that are.
qsizetype copyBranch(GameRecord& into, NodeId parent, const GameRecord& from, NodeId top,
                     Symmetry symmetry = Symmetry::Identity);
/// The line to `node` with its comments, and everything below it. A variation loses the players and the
/// result.
GameRecord recordOfBranch(const GameRecord& record, NodeId node);

} // namespace wuzi
