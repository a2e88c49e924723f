#pragma once

#include "core/database/database.h"
#include "core/preparation/analyst.h"
#include "core/record/game_record.h"

namespace wuzi {

/// A move that the record calls winning or losing, where the engine does not agree.
struct LabelDispute {
    NodeId node = NodeId::None;
    QString label{};
    /// For the side that makes the move.
    Finding finding{};
};

struct BranchResult {
    qint64 positions = 0;
    /// Those that were searched in this run, and those that needed no search.
    qint64 searched = 0;
    qint64 known = 0;
    std::vector<LabelDispute> disputes{};
    /// Why the engine gave up; empty if it did not.
    QString failure{};

    bool isComplete() const { return searched + known == positions; }
};

struct Branch {
    GameRecord record{};
    NodeId top = NodeId::Root;
};

/// Blocks. Searches each position from the top down to the leaves for `time`, the leaves first, and keeps
/// each result at once. It passes over a position that is proven, or that this engine has searched for as
/// long, so after a stop it goes on where it was. `onProgress` hears `result` after each position.
void analyseBranch(Database& database, Analyst& analyst, const Branch& branch, std::chrono::milliseconds time,
                   const std::stop_token& stop, const std::function<void()>& onProgress,
                   BranchResult& result);

/// Whether `finding`, for the side that makes a move, speaks against what the move's label says.
bool contradicts(const Finding& finding, const QString& label);

/// The labels that findings give to the moves of a branch, and to the other known moves at its top.
struct FindingLabels {
    std::vector<std::pair<NodeId, QString>> ofMoves{};
    std::vector<std::pair<Point, QString>> ofPoints{};
};

/// It leaves out the moves that have a label of their author's. Empty after a stop.
FindingLabels labelsOfFindings(Database& database, const Branch& branch, const std::stop_token& stop);

} // namespace wuzi
