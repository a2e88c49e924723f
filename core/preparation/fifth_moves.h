#pragma once

#include "core/preparation/analyst.h"
#include "core/rules/opening.h"

namespace wuzi {

/// A fifth move is playable if it leaves Black at least this chance.
inline constexpr double playableChance = 0.4;

bool isPlayable(const Finding& fifthMove);

} // namespace wuzi
