#pragma once

#include "core/engine/pattern.h"

#include <algorithm>

namespace wuzi::engine {

/// A pattern is described by its six pairs of shapes.
inline constexpr int shapePairCount = shapeCount * (shapeCount + 1) / 2;
std::array<int, 6> shapePairsOf(const ShapeSet& shapes);
/// The pairs before this one are of shapes that need no stone nearby. The value of a position leaves them
/// out, so that it does not depend on how much empty board there is.
inline constexpr int firstTellingPair =
    static_cast<int>(Shape::BlockedTwo) * (static_cast<int>(Shape::BlockedTwo) + 1) / 2;

/// How a cell lies to an earlier move: 0 if far, else a number for each offset of up to four points.
inline constexpr int nearnessCount = 15;
int nearnessOf(int columns, int rows);

/// Having one of these at all matters more than a sum over patterns can say, so each is an input of its own.
inline constexpr std::array countedThreats{Threat::Three,  Threat::ThreePlus, Threat::DoubleThree,
                                           Threat::Four,   Threat::FourPlus,  Threat::FourThree,
                                           Threat::Winning};
/// Threats on this many cells, or more, count alike.
inline constexpr int maxCountedThreats = 2;

constexpr int threatSlot(Threat threat, int cells)
{
    return static_cast<int>(threat) * (maxCountedThreats + 1) + std::min(cells, maxCountedThreats);
}

/// Where each group of counts starts among the inputs of the value. "Mover" is the side to move and "waiter"
/// the other.
namespace input {
inline constexpr int moverPairs = 0;
inline constexpr int waiterPairs = moverPairs + shapePairCount;
inline constexpr int moverThreats = waiterPairs + shapePairCount;
inline constexpr int waiterThreats = moverThreats + threatCount * (maxCountedThreats + 1);
inline constexpr int count = waiterThreats + threatCount * (maxCountedThreats + 1);
} // namespace input

/// The value is a weighted sum of units, and each unit a weighted sum of the inputs. All units but the first
/// are cut off at zero, which lets the worth of a shape depend on who has the initiative.
inline constexpr int unitCount = 16;
/// The weights of the inputs are in 1/unitScale; those of the units in 1/outputScale of a score point.
inline constexpr int unitScale = 1024;
inline constexpr int outputScale = 4;
/// A score of this many points is odds of e to 1.
inline constexpr int pointsPerLogOdds = 200;

/// What the waiter threatens decides what makes a move good, so each case has weights of its own.
enum Situation : std::uint8_t { Calm, FacingFork, FacingThree };
inline constexpr int situationCount = FacingThree + 1;

/// Where each group starts among the weights of a move's promise, which is the logarithm of its odds of being
/// best, times promiseScale.
namespace cue {
inline constexpr int attackPairs = 0;
inline constexpr int defencePairs = attackPairs + shapePairCount;
inline constexpr int nearLastMove = defencePairs + shapePairCount;
inline constexpr int nearOwnMove = nearLastMove + nearnessCount;
inline constexpr int count = nearOwnMove + nearnessCount;
} // namespace cue
inline constexpr int promiseScale = 100;

/// Where each weight lies in the list.
namespace weight {
constexpr int ofInput(int index, int unit)
{
    return index * unitCount + unit;
}
constexpr int ofUnit(int unit)
{
    return ofInput(input::count, unit);
}
constexpr int ofCue(int situation, int index)
{
    return ofUnit(unitCount) + situation * cue::count + index;
}
inline constexpr int count = ofCue(situationCount, 0);
} // namespace weight

using Weights = std::array<std::int16_t, weight::count>;

/// Fitted to self-play by wuzi-train.
extern const Weights fittedWeights;

} // namespace wuzi::engine
