#pragma once

#include "app/cli/tool.h"
#include "core/match/match.h"

namespace wuzi {

Answer describeResult(const GameRecord& game);

/// People get the best first. A script gets the first entrant last, where it looks for it.
QList<Answer> describeStandings(const Match& match, bool isForScript);

} // namespace wuzi
