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
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || HWY_HAVE_SCALABLE || HWY_IS_BIG_ENDIAN ||        \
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
template <typename Tag, typename Factors>
HWY_INLINE hn::Vec<Tag> multiplyPairs(Tag tag, Factors first, Factors second)
{
    auto more = hn::Zero(tag);
    const auto sums = hn::ReorderWidenMulAccumulate(tag, first, second, hn::Zero(tag), more);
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
            sums[part] +=
                multiplyPairs(ints, repeated, hn::Load(shorts, &layer.weights[pair][part * shortLanes]));
    }
    HWY_UNROLL(16)
    for (std::size_t part = 0; part < partCount; ++part)
        storeClamped(hn::ShiftRight<weightShift>(sums[part]), floor, outputs + part * intLanes);
}

/// The signals on one track fill 32 bytes, so the work on points takes no wider vectors.
constexpr hn::CappedTag<std::int8_t, signalCount> bytes;
constexpr hn::Repartition<std::int16_t, decltype(bytes)> couples;
constexpr hn::Repartition<std::int32_t, decltype(bytes)> pointSums;
constexpr int coupleLanes = hn::MaxLanes(couples);
using Bytes = hn::Vec<decltype(bytes)>;
using Couples = hn::Vec<decltype(couples)>;
using PointSums = hn::Vec<decltype(pointSums)>;

HWY_INLINE Bytes loadCouples(const auto& numbers, int first)
{
    return hn::Load(bytes, &numbers[2 * first]);
}

HWY_INLINE Bytes sumOf(const Embedding* first, const Embedding* second, int channel)
{
    return hn::SaturatedAdd(loadCouples(first->features, channel), loadCouples(second->features, channel));
}

HWY_INLINE Bytes clipped(Bytes sums)
{
    return hn::Clamp(sums, hn::Zero(bytes), hn::Set(bytes, featureCeiling));
}

HWY_INLINE void addTo(std::int16_t* sums, Couples more)
{
    hn::Store(hn::Load(couples, sums) + more, couples, sums);
}

HWY_INLINE void sendSignals(const Refresh& point, const Terms& terms, PointState& after, Totals& totals)
{
    for (int pair = 0; pair < pairCount; pair += coupleLanes) {
        const Bytes ofPatterns = hn::SaturatedAdd(loadCouples(terms.patterns[0]->sent, pair),
                                                  loadCouples(terms.patterns[1]->sent, pair));
        for (int direction = 0; direction < directionCount; ++direction) {
            const Bytes sent =
                clipped(hn::SaturatedAdd(ofPatterns, loadCouples(terms.lines[direction]->sent, pair)));
            const Couples gains =
                hn::BitCast(couples, sent - loadCouples(point.before->trackSignals[direction], pair));
            hn::Store(sent, bytes, &after.trackSignals[direction][2 * pair]);
            Track& track = totals.tracks[point.tracks[direction]];
            addTo(&track.firsts[pair], hn::ShiftRight<8 - trackShift>(hn::ShiftLeft<8>(gains)));
            addTo(&track.seconds[pair], hn::ShiftRight<8 - trackShift>(gains & hn::Set(couples, ~0xff)));
        }
    }
}

void refresh(const Network& network, std::span<const Refresh> points, PointState* after, Totals& totals)
{
    constexpr int partCount = channelCount / coupleLanes;
    Couples gains[2 * partCount]; // NOLINT(modernize-avoid-c-arrays)
    for (Couples& gain : gains)
        gain = hn::Zero(couples);
    for (const Refresh& unaliased : points) {
        const Refresh point = unaliased;
        const Terms terms(network, point);
        for (int part = 0; part < partCount; ++part) {
            const int channel = part * coupleLanes;
            const Bytes sum =
                clipped(hn::SaturatedAdd(hn::SaturatedAdd(sumOf(terms.lines[0], terms.lines[1], channel),
                                                          sumOf(terms.lines[2], terms.lines[3], channel)),
                                         sumOf(terms.patterns[0], terms.patterns[1], channel)));
            const Couples gain = hn::BitCast(couples, sum - loadCouples(point.before->features, channel));
            hn::Store(sum, bytes, &after->features[2 * channel]);
            gains[part] += hn::ShiftRight<8>(hn::ShiftLeft<8>(gain));
            gains[partCount + part] += hn::ShiftRight<8>(gain);
        }
        sendSignals(point, terms, *after++, totals);
    }
    for (int part = 0; part < 2 * partCount; ++part)
        addTo(&totals.features[part * coupleLanes], gains[part]);
}

HWY_INLINE Couples levelsOf(const std::int16_t* sums)
{
    return hn::Min(hn::Load(couples, sums), hn::Set(couples, trackCeiling));
}

HWY_INLINE void poolTracks(std::span<const Track> tracks, std::int16_t* out)
{
    // A sum stops growing just where the input reaches its ceiling.
    static_assert(std::numeric_limits<std::int16_t>::max() >> trackPoolShift == activationCeiling);
    for (int pair = 0; pair < pairCount; pair += coupleLanes) {
        Couples products = hn::Zero(couples);
        Couples squares = hn::Zero(couples);
        HWY_UNROLL(4)
        for (const Track& track : tracks) {
            const Couples seconds = levelsOf(&track.seconds[pair]);
            products =
                hn::SaturatedAdd(products, hn::MulFixedPoint15(levelsOf(&track.firsts[pair]), seconds));
            squares = hn::SaturatedAdd(squares, hn::MulFixedPoint15(seconds, seconds));
        }
        hn::Store(hn::ShiftRight<trackPoolShift>(products), couples, out + pair);
        hn::Store(hn::ShiftRight<trackPoolShift>(squares), couples, out + pairCount + pair);
    }
}

void runHead(const Network& network, const Totals& totals, int trackCount, const Facts& facts, Side mover,
             HeadUnits& units)
{
    alignas(64) std::array<std::int16_t, headInputCount> inputs;
    for (int first = 0; first < featureCount; first += shortLanes) {
        const Shorts pooled = hn::ShiftRight<featurePoolShift>(hn::Load(shorts, &totals.features[first]));
        hn::Store(hn::Min(pooled, hn::Set(shorts, activationCeiling)), shorts, &inputs[first]);
    }
    poolTracks(std::span(totals.tracks).first(trackCount), &inputs[featureCount]);
    std::memcpy(&inputs[embeddingSize], facts.data(), sizeof facts);
    putFirst(mover, inputs.data());
    HeadUnits hidden;
    runLayer(network.first, inputs.data(), 0, hidden.data());
    runLayer(network.second, hidden.data(), 0, units.data());
}

/// What a signal on each track adds to a promise: its own worth, times the level of its partner there.
HWY_INLINE void weighTracks(std::span<const Track> tracks, const std::int16_t* worth, Track* out)
{
    for (int pair = 0; pair < pairCount; pair += coupleLanes) {
        const Couples ofFirsts = hn::ShiftLeft<echoShift>(hn::Load(couples, worth + pair));
        const Couples ofSeconds = hn::ShiftLeft<echoShift>(hn::Load(couples, worth + pairCount + pair));
        for (std::size_t track = 0; track < tracks.size(); ++track) {
            const Couples firsts = hn::ShiftLeft<echoShift>(levelsOf(&tracks[track].firsts[pair]));
            const Couples seconds = hn::ShiftLeft<echoShift>(levelsOf(&tracks[track].seconds[pair]));
            hn::Store(hn::MulFixedPoint15(ofFirsts, seconds), couples, &out[track].firsts[pair]);
            hn::Store(hn::MulFixedPoint15(ofSeconds, firsts), couples, &out[track].seconds[pair]);
        }
    }
}

/// None of `numbers` is negative.
template <std::size_t Length>
HWY_INLINE PointSums addProducts(PointSums sums, const std::array<std::int8_t, Length>& numbers,
                                 const std::int16_t* ofFirsts, const std::int16_t* ofSeconds)
{
    for (std::size_t couple = 0; couple < Length / 2; couple += coupleLanes) {
        const Couples both = hn::BitCast(couples, loadCouples(numbers, couple));
        sums +=
            multiplyPairs(pointSums, both & hn::Set(couples, 0xff), hn::Load(couples, ofFirsts + couple)) +
            multiplyPairs(pointSums, hn::ShiftRight<8>(both), hn::Load(couples, ofSeconds + couple));
    }
    return sums;
}

void runPolicy(const Network& network, const Totals& totals, int trackCount, const HeadUnits& units,
               Side mover, std::span<const Prospect> points, int* logOdds)
{
    alignas(64) std::array<std::int16_t, embeddingSize> worth;
    runLayer(network.policy, units.data(), -activationCeiling, worth.data());
    putFirst(mover, worth.data());
    decltype(totals.tracks) worthOnTrack;
    weighTracks(std::span(totals.tracks).first(trackCount), &worth[featureCount], worthOnTrack.data());
    for (const auto& [state, tracks] : points) {
        PointSums sums =
            addProducts(hn::Zero(pointSums), state->features, worth.data(), &worth[channelCount]);
        for (int direction = 0; direction < directionCount; ++direction) {
            const Track& track = worthOnTrack[tracks[direction]];
            sums =
                addProducts(sums, state->trackSignals[direction], track.firsts.data(), track.seconds.data());
        }
        *logOdds++ = hn::GetLane(hn::SumOfLanes(pointSums, sums));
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
