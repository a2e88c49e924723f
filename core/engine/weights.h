#pragma once

#include "core/engine/pattern.h"

#include <algorithm>

namespace wuzi::engine {

/// A pattern is worth the sum of a weight for each of its six pairs of shapes.
inline constexpr int shapePairCount = shapeCount * (shapeCount + 1) / 2;
std::array<int, 6> shapePairsOf(const ShapeSet& shapes);

/// How a cell lies to an earlier move: 0 if far, else a number for each offset of up to four points.
inline constexpr int nearnessCount = 15;
int nearnessOf(int columns, int rows);

/// Having one of these at all matters more than the sum over patterns can say, so each has weights of its own.
inline constexpr std::array countedThreats{Threat::Three,    Threat::ThreePlus, Threat::DoubleThree, Threat::Four,
                                           Threat::FourPlus, Threat::FourThree, Threat::Winning};
/// Threats on this many cells, or more, count alike.
inline constexpr int maxCountedThreats = 2;

constexpr int threatSlot(Threat threat, int cells)
{
    return static_cast<int>(threat) * (maxCountedThreats + 1) + std::min(cells, maxCountedThreats);
}

/// Where each group starts in the list of weights. "Mover" is the side to move and "waiter" the other.
namespace weight {
// The value of a position to the mover, in 1/valueScale of a score point.
inline constexpr int moverPairs = 0;
inline constexpr int waiterPairs = moverPairs + shapePairCount;
inline constexpr int moverThreats = waiterPairs + shapePairCount;
inline constexpr int waiterThreats = moverThreats + threatCount * (maxCountedThreats + 1);
// The promise of a move: the logarithm of its odds of being best, times promiseScale.
inline constexpr int attackPairs = waiterThreats + threatCount * (maxCountedThreats + 1);
inline constexpr int defencePairs = attackPairs + shapePairCount;
inline constexpr int nearLastMove = defencePairs + shapePairCount;
inline constexpr int nearOwnMove = nearLastMove + nearnessCount;
inline constexpr int count = nearOwnMove + nearnessCount;
} // namespace weight

inline constexpr int valueScale = 16;
inline constexpr int promiseScale = 100;
/// A score of this many points is odds of e to 1.
inline constexpr int pointsPerLogOdds = 200;

using Weights = std::array<std::int16_t, weight::count>;

/// Fitted to self-play by wuzi-train.
extern const Weights fittedWeights;

} // namespace wuzi::engine
