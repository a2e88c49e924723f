#include "core/engine/network/kernels.h"

#include <cstring>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/network/vector_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wuzi::engine::HWY_NAMESPACE {

// Sums are kept in arrays of vectors, which need a width that is known when compiling.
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

template <int Inputs, int Outputs>
HWY_INLINE void runLayer(const PairedLayer<Inputs, Outputs>& layer, const std::int16_t* inputs, int floor,
                         std::int16_t* outputs)
{
    std::array<Ints, Outputs / intLanes> sums;
    for (std::size_t part = 0; part < sums.size(); ++part)
        sums[part] = hn::Load(ints, &layer.biases[part * intLanes]);
    for (int pair = 0; pair < Inputs / 2; ++pair) {
        std::int32_t both = 0;
        std::memcpy(&both, inputs + 2 * pair, sizeof both);
        const Shorts repeated = hn::BitCast(shorts, hn::Set(ints, both));
        for (std::size_t part = 0; part < sums.size(); ++part)
            sums[part] += multiplyPairs(repeated, hn::Load(shorts, &layer.weights[pair][part * shortLanes]));
    }
    for (std::size_t part = 0; part < sums.size(); ++part)
        storeClamped(hn::ShiftRight<weightShift>(sums[part]), floor, outputs + part * intLanes);
}

void refresh(std::span<const Refresh> points, Features* after, Pool& pool)
{
    std::array<Shorts, featureCount / shortLanes> gains;
    for (Shorts& gain : gains)
        gain = hn::Zero(shorts);
    for (const Refresh& unaliased : points) {
        const Refresh point = unaliased;
        for (std::size_t part = 0; part < gains.size(); ++part) {
            const std::size_t first = part * shortLanes;
            Shorts sum = hn::Zero(shorts);
            for (const Features* term : point.terms)
                sum += hn::Load(shorts, term->data() + first);
            sum = hn::Clamp(sum, hn::Zero(shorts), hn::Set(shorts, featureCeiling));
            gains[part] += sum - hn::Load(shorts, point.before->data() + first);
            hn::Store(sum, shorts, after->data() + first);
        }
        ++after;
    }
    for (std::size_t part = 0; part < gains.size(); ++part) {
        std::int32_t* low = pool.data() + part * shortLanes;
        std::int32_t* high = low + intLanes;
        hn::Store(hn::Load(ints, low) + hn::PromoteTo(ints, hn::LowerHalf(fewShorts, gains[part])), ints,
                  low);
        hn::Store(hn::Load(ints, high) + hn::PromoteTo(ints, hn::UpperHalf(fewShorts, gains[part])), ints,
                  high);
    }
}

void runHead(const Network& network, const Pool& pool, const Facts& facts, Side mover, HeadUnits& units)
{
    alignas(64) std::array<std::int16_t, headInputCount> inputs;
    for (int feature = 0; feature < featureCount; feature += intLanes) {
        storeClamped(hn::ShiftRight<poolShift>(hn::Load(ints, &pool[feature])), 0,
                     &inputs[feature ^ mover * channelCount]);
    }
    std::memcpy(&inputs[featureCount], facts.data(), sizeof facts);
    HeadUnits hidden;
    runLayer(network.first, inputs.data(), 0, hidden.data());
    runLayer(network.second, hidden.data(), 0, units.data());
}

void runPolicy(const Network& network, const HeadUnits& units, Side mover,
               std::span<const Features* const> points, int* logOdds)
{
    Features stored;
    runLayer(network.policy, units.data(), -activationCeiling, stored.data());
    std::array<Shorts, featureCount / shortLanes> worth;
    for (std::size_t part = 0; part < worth.size(); ++part)
        worth[part] = hn::Load(shorts, &stored[part * shortLanes ^ mover * channelCount]);
    for (const Features* point : points) {
        Ints sums = hn::Zero(ints);
        for (std::size_t part = 0; part < worth.size(); ++part)
            sums += multiplyPairs(worth[part], hn::Load(shorts, point->data() + part * shortLanes));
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
