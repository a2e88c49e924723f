#pragma once

#include "core/database/database.h"
#include "core/preparation/analyst.h"
#include "core/preparation/branch.h"

namespace wuzi {

/// Which replies the engine adds to a branch.
struct Growth {
    static constexpr std::size_t mostMoves = 10'000;

    /// How many moves from the top the new ones may lie; 0 adds none.
    int depth = 0;
    int mostReplies = 3;
    /// How much less chance than the best a reply may have.
    double margin = 0.05;
};

struct BranchTask {
    Branch branch{};
    /// For each position.
    std::chrono::milliseconds time{};
    Growth growth{};
};

/// What there is to do in a branch, from which the work follows for any time and growth.
struct BranchOutlook {
    /// With growth, that is an upper limit.
    qint64 searches(std::chrono::milliseconds time, const Growth& growth) const;

    qint64 positions = 0;
    /// For each distinct position without a proof: how long the engine has searched it.
    std::vector<std::chrono::milliseconds> timesSpent{};
    /// How many positions lie at each distance from the top.
    std::vector<qint64> byDistance{};
};

/// Blocks, and writes nothing. Another program is started, to learn under which name its findings lie.
BranchOutlook lookOverBranch(Database& database, const Branch& branch, Analyst& analyst,
                             const std::stop_token& stop, const Progress& progress);

/// A move that the record calls winning or losing, where the engine does not agree.
struct LabelDispute {
    /// Up to the labelled one.
    std::vector<Move> moves(const GameRecord& record) const;

    NodeId node = NodeId::None;
    QString label{};
    /// For the side that makes the move.
    Finding finding{};
    /// The record has only the label, and not the move. `node` is then the position before.
    bool isUnplayed = false;
};

/// A move that the engine adds. It comes after any that it follows.
struct GrownMove {
    /// False once its place has been deleted, turned or set up anew.
    bool fits(const GameRecord& record) const;

    /// A node of the record, and the moves from there. The last is the new one.
    NodeId from = NodeId::Root;
    std::vector<Move> moves{};
    /// Where the new one is made.
    Position before{};
    /// As it stands at the end of the run; empty if it is no longer firm.
    std::optional<Finding> finding{};
    QString engine{};
};

struct BranchResult {
    qint64 positions = 0;
    /// Those that were searched in this run, and those that needed no search.
    qint64 searched = 0;
    qint64 known = 0;
    /// All searches of this run, those for growth included.
    qint64 searches = 0;
    std::vector<LabelDispute> disputes{};
    std::vector<GrownMove> grown{};
    /// Why the engine gave up; empty if it did not.
    QString failure{};

    bool isComplete() const { return searched + known == positions; }
};

/// Blocks. Finds the replies to add, and then searches each position of the record, the leaves first. It
/// keeps each result at once, and passes over a position that is proven, or that this engine has searched for
/// as long, so after a stop it goes on where it was. `onProgress` hears `result` after each position.
void analyseBranch(Database& database, Analyst& analyst, const BranchTask& task, const std::stop_token& stop,
                   const std::function<void()>& onProgress, BranchResult& result);

/// Adds the moves as the last variations, each with a comment that names the engine. They must fit.
void addGrownMoves(GameRecord& record, const std::vector<GrownMove>& grown);

} // namespace wuzi
