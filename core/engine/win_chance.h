#pragma once

#include "core/engine/score.h"
#include "core/rules/variant.h"

namespace wuzi {

/// Below this chance a position may well be lost already, and estimates no longer tell one move from another.
inline constexpr double hopelessChance = 0.12;

/// The share of the point that the side to move can expect, from 0 to 1; a draw counts half. Only a proven
/// score gives exactly 0 or 1.
double winChance(Score score, Rule rule);

/// The same for an estimate, by a curve on which `scale` points are odds of e to 1.
double winChanceAtScale(int points, double scale);

} // namespace wuzi
