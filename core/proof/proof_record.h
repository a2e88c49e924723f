#pragma once

#include "core/proof/proof_walk.h"

#include <stop_token>

namespace wuzi {

/// Nobody could read a larger tree, and the loser's spare fours multiply one without bound.
inline constexpr qsizetype mostProofMoves = 500'000;
/// Marks the node of a record at which a proof begins, with B or W for the winner.
inline constexpr const char* proofProperty = "WZPROOF";

/// The proof from `walk` on, as a tree below that position. Any reply that it leaves out loses to fours, and
/// the longest defence goes on to the five. Empty after a stop, or if that is more than mostProofMoves.
std::optional<GameRecord> proofAsRecord(const ProofWalk& walk, const std::stop_token& stop = {});

/// Adds what proofAsRecord() has given below `node`, which has its position.
void addProof(GameRecord& record, NodeId node, const GameRecord& proof);

} // namespace wuzi
