#include "core/engine/network/kernels.h"

#include <cstring>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/network/vector_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wuzi::engine::HWY_NAMESPACE {

// Sums are kept in arrays of vectors, which need a width that is known when compiling. They are plain arrays,
// because on Arm the constructor of std::array is compiled for another target than that of its vectors.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || HWY_HAVE_SCALABLE ||                             \
    (HWY_TARGET & (HWY_SVE_256 | HWY_SVE2_128))

Kernels kernels()
{
    return plainKernels();
}

#else

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::int16_t> shorts;
constexpr hn::ScalableTag<std::int32_t> ints;
/// As many 16-bit lanes as `ints` has.
constexpr hn::Rebind<std::int16_t, decltype(ints)> fewShorts;
constexpr int shortLanes = hn::MaxLanes(shorts);
constexpr int intLanes = hn::MaxLanes(ints);
using Shorts = hn::Vec<decltype(shorts)>;
using Ints = hn::Vec<decltype(ints)>;

/// Each lane is the sum of two neighbouring products.
HWY_INLINE Ints multiplyPairs(Shorts first, Shorts second)
{
    Ints more = hn::Zero(ints);
    const Ints sums = hn::ReorderWidenMulAccumulate(ints, first, second, hn::Zero(ints), more);
    return hn::RearrangeToOddPlusEven(sums, more);
}

HWY_INLINE void storeClamped(Ints values, int floor, std::int16_t* out)
{
    const Ints clamped = hn::Clamp(values, hn::Set(ints, floor), hn::Set(ints, activationCeiling));
    hn::Store(hn::DemoteTo(fewShorts, clamped), fewShorts, out);
}

/// A bit for each pair of inputs that is not zero.
template <int Inputs>
HWY_INLINE std::uint64_t livePairs(const std::int16_t* inputs)
{
    static_assert(Inputs / 2 <= 64);
    std::uint64_t live = 0;
    for (int first = 0; first < Inputs; first += shortLanes) {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(ints, hn::BitCast(ints, hn::Load(shorts, inputs + first)) != hn::Zero(ints),
                          bits.data());
        live |= (bits[0] | std::uint64_t{bits[1]} << 8) << first / 2;
    }
    return live;
}

template <int Inputs, int Outputs>
HWY_INLINE void runLayer(const PairedLayer<Inputs, Outputs>& layer, const std::int16_t* inputs, int floor,
                         std::int16_t* outputs)
{
    constexpr std::size_t partCount = Outputs / intLanes;
    Ints sums[partCount]; // NOLINT(modernize-avoid-c-arrays)
    HWY_UNROLL(16)
    for (std::size_t part = 0; part < partCount; ++part)
        sums[part] = hn::Load(ints, &layer.biases[part * intLanes]);
    for (std::uint64_t live = livePairs<Inputs>(inputs); live != 0; live &= live - 1) {
        const int pair = std::countr_zero(live);
        std::int32_t both = 0;
        std::memcpy(&both, inputs + 2 * pair, sizeof both);
        const Shorts repeated = hn::BitCast(shorts, hn::Set(ints, both));
        HWY_UNROLL(16)
        for (std::size_t part = 0; part < partCount; ++part)
            sums[part] += multiplyPairs(repeated, hn::Load(shorts, &layer.weights[pair][part * shortLanes]));
    }
    HWY_UNROLL(16)
    for (std::size_t part = 0; part < partCount; ++part)
        storeClamped(hn::ShiftRight<weightShift>(sums[part]), floor, outputs + part * intLanes);
}

HWY_INLINE Shorts clipped(Shorts sums)
{
    return hn::Clamp(sums, hn::Zero(shorts), hn::Set(shorts, featureCeiling));
}

HWY_INLINE Shorts levelsOf(const Signals& track, int first)
{
    return hn::Min(hn::Load(shorts, &track[first]), hn::Set(shorts, trackCeiling));
}

HWY_INLINE Shorts sumOfPatterns(const Refresh& point, int first)
{
    return hn::Load(shorts, point.patterns[0]->data() + first) +
           hn::Load(shorts, point.patterns[1]->data() + first);
}

HWY_INLINE void sendSignals(const Refresh& point, PointState& after, Totals& totals)
{
    for (int first = 0; first < signalCount; first += shortLanes) {
        const Shorts ofPatterns = sumOfPatterns(point, featureCount + first);
        for (int direction = 0; direction < directionCount; ++direction) {
            const Shorts sent =
                clipped(ofPatterns + hn::Load(shorts, point.lines[direction]->data() + featureCount + first));
            const Shorts gain = sent - hn::Load(shorts, &point.before->trackSignals[direction][first]);
            std::int16_t* track = &totals.tracks[point.tracks[direction]][first];
            hn::Store(hn::Load(shorts, track) + gain, shorts, track);
            hn::Store(sent, shorts, &after.trackSignals[direction][first]);
        }
    }
}

void refresh(std::span<const Refresh> points, PointState* after, Totals& totals)
{
    Shorts gains[featureCount / shortLanes]; // NOLINT(modernize-avoid-c-arrays)
    for (Shorts& gain : gains)
        gain = hn::Zero(shorts);
    for (const Refresh& unaliased : points) {
        const Refresh point = unaliased;
        for (int first = 0; first < featureCount; first += shortLanes) {
            Shorts sum = sumOfPatterns(point, first);
            for (const Embedding* line : point.lines)
                sum += hn::Load(shorts, line->data() + first);
            sum = clipped(sum);
            gains[first / shortLanes] += sum - hn::Load(shorts, &point.before->features[first]);
            hn::Store(sum, shorts, &after->features[first]);
        }
        sendSignals(point, *after++, totals);
    }
    for (std::size_t part = 0; part < std::size(gains); ++part) {
        std::int32_t* low = &totals.features[part * shortLanes];
        std::int32_t* high = low + intLanes;
        hn::Store(hn::Load(ints, low) + hn::PromoteTo(ints, hn::LowerHalf(fewShorts, gains[part])), ints,
                  low);
        hn::Store(hn::Load(ints, high) + hn::PromoteTo(ints, hn::UpperHalf(fewShorts, gains[part])), ints,
                  high);
    }
}

HWY_INLINE void poolTracks(std::span<const Signals> tracks, std::int16_t* out)
{
    // An unsigned sum stops growing just where the input reaches its ceiling.
    static_assert(std::numeric_limits<std::uint16_t>::max() >> poolShift == activationCeiling);
    constexpr hn::RebindToUnsigned<decltype(shorts)> unsignedShorts;
    for (int first = 0; first < signalCount; first += shortLanes) {
        auto sum = hn::Zero(unsignedShorts);
        HWY_UNROLL(4)
        for (const Signals& track : tracks) {
            const Shorts levels = levelsOf(track, first);
            const Shorts odd = hn::OddEven(levels, hn::Reverse2(shorts, levels));
            const Shorts products = hn::MulFixedPoint15(levels, hn::ShiftLeft<levelShift - 1>(odd));
            sum = hn::SaturatedAdd(sum, hn::BitCast(unsignedShorts, products));
        }
        hn::Store(hn::BitCast(shorts, hn::ShiftRight<poolShift>(sum)), shorts, out + first);
    }
}

void runHead(const Network& network, const Totals& totals, int trackCount, const Facts& facts, Side mover,
             HeadUnits& units)
{
    alignas(64) std::array<std::int16_t, headInputCount> inputs;
    for (int first = 0; first < featureCount; first += intLanes)
        storeClamped(hn::ShiftRight<poolShift>(hn::Load(ints, &totals.features[first])), 0, &inputs[first]);
    poolTracks(std::span(totals.tracks).first(trackCount), &inputs[featureCount]);
    std::memcpy(&inputs[embeddingSize], facts.data(), sizeof facts);
    putFirst(mover, inputs.data());
    HeadUnits hidden;
    runLayer(network.first, inputs.data(), 0, hidden.data());
    runLayer(network.second, hidden.data(), 0, units.data());
}

/// What a signal on each track adds to a promise: its own worth, times the level of its partner there.
HWY_INLINE void weighTracks(std::span<const Signals> tracks, const std::int16_t* worth, Signals* out)
{
    for (int first = 0; first < signalCount; first += shortLanes) {
        const Shorts doubled = hn::ShiftLeft<1>(hn::Load(shorts, worth + first));
        for (std::size_t track = 0; track < tracks.size(); ++track) {
            const Shorts partners = hn::Reverse2(shorts, levelsOf(tracks[track], first));
            hn::Store(hn::MulFixedPoint15(doubled, hn::ShiftLeft<levelShift>(partners)), shorts,
                      &out[track][first]);
        }
    }
}

template <int Length>
HWY_INLINE Ints addProducts(Ints sums, const std::int16_t* numbers, const std::int16_t* factors)
{
    for (int first = 0; first < Length; first += shortLanes)
        sums += multiplyPairs(hn::Load(shorts, numbers + first), hn::Load(shorts, factors + first));
    return sums;
}

void runPolicy(const Network& network, const Totals& totals, int trackCount, const HeadUnits& units,
               Side mover, std::span<const Prospect> points, int* logOdds)
{
    Embedding worth;
    runLayer(network.policy, units.data(), -activationCeiling, worth.data());
    putFirst(mover, worth.data());
    decltype(totals.tracks) worthOnTrack;
    weighTracks(std::span(totals.tracks).first(trackCount), &worth[featureCount], worthOnTrack.data());
    for (const auto& [state, tracks] : points) {
        Ints sums = addProducts<featureCount>(hn::Zero(ints), state->features.data(), worth.data());
        for (int direction = 0; direction < directionCount; ++direction)
            sums = addProducts<signalCount>(sums, state->trackSignals[direction].data(),
                                            worthOnTrack[tracks[direction]].data());
        *logOdds++ = hn::GetLane(hn::SumOfLanes(ints, sums));
    }
}

Kernels kernels()
{
    return {refresh, runHead, runPolicy};
}

#endif

} // namespace wuzi::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wuzi::engine {

HWY_EXPORT(kernels);

Kernels fastestKernels()
{
    return HWY_DYNAMIC_DISPATCH(kernels)();
}

} // namespace wuzi::engine
#endif
