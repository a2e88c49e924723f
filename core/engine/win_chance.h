#pragma once

#include "core/engine/score.h"
#include "core/rules/variant.h"

#include <span>

namespace wuzi {

/// Below this chance a position may well be lost already, and estimates no longer tell one move from another.
inline constexpr double hopelessChance = 0.12;

/// The share of the point that the side to move can expect, from 0 to 1; a draw counts half. Only a proven
/// score gives exactly 0 or 1.
double winChance(Score score, Rule rule);

/// A score from a game, and what that side went on to get: 0, 0.5 or 1.
struct ScoredResult {
    Score score;
    double result = 0;
};

/// The scale, in points, of the logistic curve that predicts `samples` best.
double fitChanceScale(std::span<const ScoredResult> samples);

} // namespace wuzi
