#pragma once

#include "core/engine/network/network.h"

#include <algorithm>
#include <limits>

namespace wuzi::engine {

struct alignas(64) Signals : std::array<std::int16_t, signalCount> {};
struct alignas(64) HeadUnits : std::array<std::int16_t, headUnitCount> {};

/// What the network makes of one point.
struct PointState {
    alignas(64) std::array<std::int16_t, featureCount> features;
    /// By direction.
    std::array<Signals, directionCount> trackSignals;
};

/// What the points of a position add up to.
struct Totals {
    alignas(64) std::array<std::int32_t, featureCount> features;
    /// Only those of the board's size are in use.
    std::array<Signals, trackCountOf(maxBoardSize)> tracks;
};

/// One point whose state is to be worked out again.
struct Refresh {
    std::array<const Embedding*, directionCount> lines;
    std::array<const Embedding*, 2> patterns;
    const PointState* before;
    Tracks tracks;
};

/// One point whose promise is asked for.
struct Prospect {
    const PointState* state;
    Tracks tracks;
};

inline constexpr int featureCeiling = maxFeature * featureScale - 1;
inline constexpr int trackCeiling = maxFeature * trackDivisor * featureScale - 1;
inline constexpr int activationCeiling = maxActivation * featureScale - 1;
inline constexpr int weightShift = std::countr_zero(0U + weightScale);
inline constexpr int poolShift = std::countr_zero(0U + poolDivisor);
/// A level, in the units of a track's sum, times this is a 15-bit fraction of maxFeature.
inline constexpr int levelShift = 15 - std::bit_width(0U + trackCeiling);
static_assert(maxFeature == 2 && featureScale == 256 && trackDivisor == 4,
              "The kernels' shifts depend on these.");
/// So many changes of a feature add up within 16 bits.
inline constexpr int maxRefreshes = std::numeric_limits<std::int16_t>::max() / featureCeiling;

/// Turns features and signals with Black's channels first into those with the mover's first, or back.
inline void putFirst(Side mover, std::int16_t* embedding)
{
    if (mover == BlackSide)
        return;
    std::int16_t* sent = embedding + featureCount;
    std::swap_ranges(embedding, embedding + channelCount, embedding + channelCount);
    std::swap_ranges(sent, sent + signalChannelCount, sent + signalChannelCount);
}

/// The arithmetic of the network. Every implementation gives the same integers.
struct Kernels {
    /// Writes the new states of up to maxRefreshes points to `after`, and brings `totals` up to date.
    void (*refresh)(std::span<const Refresh> points, PointState* after, Totals& totals);
    void (*runHead)(const Network& network, const Totals& totals, int trackCount, const Facts& facts,
                    Side mover, HeadUnits& units);
    /// Weighs each of `points`, in 1/(featureScale × featureScale) of the log odds.
    void (*runPolicy)(const Network& network, const Totals& totals, int trackCount, const HeadUnits& units,
                      Side mover, std::span<const Prospect> points, int* logOdds);
};

/// The reference, in plain loops.
Kernels plainKernels();
/// With the widest vector instructions that this processor has.
Kernels fastestKernels();

} // namespace wuzi::engine
