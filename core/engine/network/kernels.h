#pragma once

#include "core/engine/network/network.h"

#include <algorithm>
#include <limits>

namespace wuzi::engine {

struct alignas(64) HeadUnits : std::array<std::int16_t, headUnitCount> {};

/// What the network makes of one point, in the order of an Embedding.
struct alignas(64) PointState {
    std::array<std::int8_t, featureCount> features;
    /// By direction.
    Matrix<std::int8_t, directionCount, signalCount> trackSignals;
};

/// A number for the first signal of each pair, and one for the second.
struct alignas(64) Track {
    std::array<std::int16_t, pairCount> firsts;
    std::array<std::int16_t, pairCount> seconds;
};

/// What the points of a position add up to.
struct Totals {
    /// Black's channels, and then White's.
    alignas(64) std::array<std::int16_t, featureCount> features;
    /// In 1/trackScale of a signal. Only those of the board's size are in use.
    std::array<Track, trackCountOf(maxBoardSize)> tracks;
};

/// One point whose state is to be worked out again.
struct Refresh {
    /// Rows of the network's tables.
    std::array<std::uint16_t, directionCount> lines;
    std::array<std::uint16_t, 2> patterns;
    Tracks tracks;
    const PointState* before;
};

/// What adds up to a point's state.
struct Terms {
    Terms(const Network& network, const Refresh& point)
        : lines{&network.lines[lineKindOf(0)][point.lines[0]], &network.lines[lineKindOf(1)][point.lines[1]],
                &network.lines[lineKindOf(2)][point.lines[2]], &network.lines[lineKindOf(3)][point.lines[3]]},
          patterns{&network.patterns[BlackSide][point.patterns[BlackSide]],
                   &network.patterns[WhiteSide][point.patterns[WhiteSide]]}
    {
    }

    std::array<const Embedding*, directionCount> lines;
    std::array<const Embedding*, 2> patterns;
};

/// One point whose promise is asked for.
struct Prospect {
    const PointState* state;
    Tracks tracks;
};

inline constexpr int featureCeiling = maxFeature * featureScale;
inline constexpr int trackShift = 4;
inline constexpr int trackScale = featureScale << trackShift;
inline constexpr int trackCeiling = maxFeature * trackDivisor * trackScale;
inline constexpr int activationCeiling = maxActivation * activationScale - 1;
inline constexpr int weightShift = std::countr_zero(0U + weightScale);
/// These turn the sum of the features, and that of the 15-bit products of levels, into inputs of the head.
inline constexpr int featurePoolShift = 1;
inline constexpr int trackPoolShift = 3;
/// A worth and a level are each shifted by this, so that their 15-bit product is on the scale of the worth.
inline constexpr int echoShift = 2;
static_assert(maxFeature == 2 && featureScale == 32 && activationScale == 256 && trackDivisor == 4 &&
                  poolDivisor == 16,
              "The kernels' shifts depend on these.");
static_assert(maxBoardSize * std::max(maxBoardSize, 1 << trackShift) * featureCeiling <=
              std::numeric_limits<std::int16_t>::max());

/// Turns what the head takes or gives from Black's channels first into the mover's first, or back.
inline void putFirst(Side mover, std::int16_t* numbers)
{
    if (mover == BlackSide)
        return;
    const auto swapHalves = [](std::int16_t* first, int count) {
        std::swap_ranges(first, first + count / 2, first + count / 2);
    };
    swapHalves(numbers, featureCount);
    swapHalves(numbers + featureCount, pairCount);
    swapHalves(numbers + featureCount + pairCount, pairCount);
}

/// The arithmetic of the network. Every implementation gives the same integers.
struct Kernels {
    /// Writes the new states of `points` to `after`, and brings `totals` up to date.
    void (*refresh)(const Network& network, std::span<const Refresh> points, PointState* after,
                    Totals& totals);
    void (*runHead)(const Network& network, const Totals& totals, int trackCount, const Facts& facts,
                    Side mover, HeadUnits& units);
    /// Weighs each of `points`, in 1/(featureScale × activationScale) of the log odds.
    void (*runPolicy)(const Network& network, const Totals& totals, int trackCount, const HeadUnits& units,
                      Side mover, std::span<const Prospect> points, int* logOdds);
};

/// The reference, in plain loops.
Kernels plainKernels();
/// With the widest vector instructions that this processor has.
Kernels fastestKernels();

} // namespace wuzi::engine
