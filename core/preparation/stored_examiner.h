#pragma once

#include "core/database/database.h"
#include "core/engine/opening/examiner.h"

namespace wuzi {

/// Shallower searches are quickly made again, and would only clutter the findings.
inline constexpr int leastKeptDepth = 8;

/// Examines with Wuzi's engine, and keeps what it finds in the database, so that a study goes on where the
/// last one stopped.
class StoredExaminer : public OpeningExaminer {
public:
    StoredExaminer(Database& database, Search& search, const std::stop_token& stop, int threads)
        : OpeningExaminer(search, stop, {.threads = threads}), m_database(database)
    {
    }

    Examination recall(const Position& position, int count) override;
    Examination examine(const Position& position, int count, int depth) override;

private:
    Database& m_database;
};

} // namespace wuzi
