#pragma once

#include "core/database/database.h"
#include "core/database/finding.h"

namespace wuzi {

/// Stores what outranks the earlier findings, and backs proofs and values up through the positions that are
/// known. All of it is written, or none.
void keepDiscovery(Database& database, const Discovery& discovery);

/// The value of a position, given its own finding and those of its moves, as FindingStore::movesOf() has
/// them.
std::optional<Finding> backedUp(const Position& position, const std::optional<Finding>& own,
                                const std::vector<Finding>& moves);

} // namespace wuzi
