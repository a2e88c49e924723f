#pragma once

#include "core/database/database.h"
#include "core/database/position_id.h"
#include "core/database/survey.h"

#include <unordered_map>

namespace wuzi {

/// The opinions on each position. Lines go in and come out in the orientation that is asked.
class FindingStore {
public:
    explicit FindingStore(Database& database) : m_database(database) {}

    Opinions find(const Position& position) const;
    /// Those of `positions` of which anything is known, by their place in the list.
    std::unordered_map<std::size_t, Opinions> findAmong(const std::vector<PositionId>& positions) const;
    /// The position, and all its legal moves.
    Survey survey(const Position& position) const;
    /// As Survey::findingsOn() has them, without a look at any other move.
    std::vector<Finding> findingsOn(const Position& position, Move move) const;
    /// The longest that `engine` has searched this very position.
    std::chrono::milliseconds timeSpentOn(const Position& position, const QString& engine) const;

    // replace(), forget() and noteTimeSpent() are for use inside a transaction.

    /// Writes what differs. Each engine among `later` must have been enrolled.
    void replace(const Position& position, const Opinions& earlier, const Opinions& later);
    /// Imported notes stay.
    void forget(const Position& position);
    void noteTimeSpent(const Position& position, const QString& engine, std::chrono::milliseconds time);

    /// Of positions.
    qint64 count() const;
    /// Visits every position, in its stored orientation, until `visit` returns false.
    void forEach(const std::function<bool(const Placement&, const Opinions&)>& visit) const;

private:
    Survey surveyOf(const Position& position, const std::vector<Point>& points) const;

    Database& m_database;
};

/// For each stone of the side that has just moved, the position without it. The move need not have been
/// legal.
std::vector<std::pair<Point, PositionId>> idsBefore(const Placement& place);

} // namespace wuzi
