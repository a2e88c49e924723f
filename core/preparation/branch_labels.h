#pragma once

#include "core/database/database.h"
#include "core/preparation/branch.h"

namespace wuzi {

/// The labels that findings give to the moves of a branch, and to the other known moves at its top. An empty
/// one takes a label away.
struct FindingLabels {
    std::vector<std::pair<NodeId, QString>> ofMoves{};
    std::vector<std::pair<Point, QString>> ofPoints{};
};

/// From the proofs and one source's firm findings. It leaves out the moves that have a label of their
/// author's. Empty after a cancel.
FindingLabels labelsOfFindings(Database& database, const Branch& branch, const QString& source,
                               const Progress& progress);

} // namespace wuzi
