#pragma once

#include "app/cli/database_tool.h"
#include "core/database/game_search.h"

namespace wuzi {

/// The options that choose which games count.
void addGameOptions(Tool& tool);
/// A bad value ends the program. Empty, after a message, if the database cannot be read or lacks the
/// collection.
std::optional<GameQuery> gameQueryOf(const DatabaseTool& tool);
/// Why no game passes, where that is a name that the database does not know; else empty.
QString unknownNameIn(Database& database, const GameQuery& query);

} // namespace wuzi
