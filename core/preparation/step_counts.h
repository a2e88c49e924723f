#pragma once

#include "core/database/database.h"
#include "core/database/game_query.h"
#include "core/rules/opening.h"

#include <map>

namespace wuzi {

/// What the games of one opening rule did in a position, before the next stone.
struct StepCounts {
    /// Those that hold any of the steps.
    qint64 games = 0;
    std::map<int, qint64> declared{};
    std::map<OpeningAct::Kind, qint64> choices{};
    /// A point stands for its mirror images.
    std::map<Point, qint64> offered{};
    std::map<Point, qint64> kept{};
};

/// Reads each game, so it takes a while where there are thousands. It stops when `progress` returns false.
StepCounts countSteps(Database& database, const Position& position, Protocol protocol, GameQuery query,
                      const Progress& progress);

} // namespace wuzi
