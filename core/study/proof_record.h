#pragma once

#include "core/engine/solver.h"
#include "core/record/game_record.h"

namespace wuzi {

/// Adds the moves of `proof` below `node`, whose position it proves. The most stubborn line goes on to its
/// five.
void addProof(GameRecord& record, NodeId node, const ProofTree& proof);

} // namespace wuzi
