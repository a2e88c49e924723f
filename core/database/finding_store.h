#pragma once

#include "core/database/database.h"
#include "core/database/finding.h"
#include "core/database/position_id.h"

#include <unordered_map>

namespace wuzi {

/// A finding, with the position that it is about.
struct PlacedFinding {
    Rule rule = Rule::Freestyle;
    Board board{};
    Stone toMove = Stone::Black;
    Finding finding{};
};

/// The table of findings, one for each position. Lines go in and come out in the orientation that is asked.
class FindingStore {
public:
    explicit FindingStore(Database& database) : m_database(database) {}

    std::optional<Finding> find(const Position& position) const;
    /// What is known of the legal moves, the best first: one finding for each set of mirror images, whose
    /// line begins with the move.
    std::vector<Finding> movesOf(const Position& position) const;
    /// Those of `positions` that have a finding, by their place in the list.
    std::unordered_map<std::size_t, Finding> findAmong(const std::vector<PositionId>& positions) const;
    /// The longest that `engine` has searched this very position.
    std::chrono::milliseconds timeSpentOn(const Position& position, const QString& engine) const;

    // put(), putIfHigher() and noteTimeSpent() are for use inside a transaction.
    /// Replaces the position's finding, whatever its rank.
    void put(const Position& position, const Finding& finding);
    /// Keeps those that outrank what is there, and returns how many.
    qint64 putIfHigher(const std::vector<PlacedFinding>& findings);
    void noteTimeSpent(const Position& position, const QString& engine, std::chrono::milliseconds time);

    qint64 count() const;
    /// Visits every finding, until `visit` returns false.
    void forEach(const std::function<bool(const PlacedFinding&)>& visit) const;
    /// Copies what can still be read, and returns how many findings there are then.
    qint64 rescueFrom(const Database& damaged);

private:
    Database& m_database;
};

} // namespace wuzi
