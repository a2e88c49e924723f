#pragma once

#include "core/database/move_table.h"

namespace wuzi {

/// How often the same stones were reached under another rule.
struct GamesElsewhere {
    Rule rule = Rule::Freestyle;
    qint64 games = 0;
};

/// What the database says of a position.
struct Exploration {
    MoveTable table{};
    GamesAtPosition games{};
    /// Where there are none: the rule that has the most.
    GamesElsewhere elsewhere{};
};

/// Whether it holds any games or findings that were imported.
bool hasImports(Database& database);

Exploration explore(Database& database, const Position& position, const GameQuery& query = {});

} // namespace wuzi
