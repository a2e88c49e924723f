#pragma once

#include "core/engine/network/network.h"

#include <limits>

namespace wuzi::engine {

/// The sum of the features of all points.
struct alignas(64) Pool : std::array<std::int32_t, featureCount> {};
struct alignas(64) HeadUnits : std::array<std::int16_t, headUnitCount> {};

/// One point whose features are to be worked out again.
struct Refresh {
    /// Table entries for its four lines, and for each side's pattern.
    std::array<const Features*, directionCount + 2> terms;
    const Features* before;
};

inline constexpr int featureCeiling = maxFeature * featureScale - 1;
inline constexpr int activationCeiling = maxActivation * featureScale - 1;
inline constexpr int weightShift = std::countr_zero(0U + weightScale);
inline constexpr int poolShift = std::countr_zero(0U + poolDivisor);
/// So many changes of a feature add up within 16 bits.
inline constexpr int maxRefreshes = std::numeric_limits<std::int16_t>::max() / featureCeiling;

/// The arithmetic of the network. Every implementation gives the same integers.
struct Kernels {
    /// Writes the new features of up to maxRefreshes points to `after`, and brings `pool` up to date.
    void (*refresh)(std::span<const Refresh> points, Features* after, Pool& pool);
    void (*runHead)(const Network& network, const Pool& pool, const Facts& facts, Side mover,
                    HeadUnits& units);
    /// Weighs the features of each of `points`, in 1/(featureScale × featureScale) of the log odds.
    void (*runPolicy)(const Network& network, const HeadUnits& units, Side mover,
                      std::span<const Features* const> points, int* logOdds);
};

/// The reference, in plain loops.
Kernels plainKernels();
/// With the widest vector instructions that this processor has.
Kernels fastestKernels();

} // namespace wuzi::engine
