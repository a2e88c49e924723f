#include "core/engine/network/kernels.h"

#include <algorithm>

namespace wuzi::engine {
namespace plain {
namespace {

template <int Inputs, int Outputs>
std::array<std::int16_t, Outputs> runLayer(const PairedLayer<Inputs, Outputs>& layer,
                                           const std::int16_t* inputs, int floor)
{
    std::array<std::int16_t, Outputs> outputs{};
    for (int output = 0; output < Outputs; ++output) {
        int sum = layer.biases[output];
        for (int input = 0; input < Inputs; ++input)
            sum += inputs[input] * layer.weights[input / 2][2 * output + input % 2];
        outputs[output] = static_cast<std::int16_t>(std::clamp(sum >> weightShift, floor, activationCeiling));
    }
    return outputs;
}

/// Where a feature lies when the mover's channels come first.
int asSeenBy(Side mover, int feature)
{
    return (feature + mover * channelCount) % featureCount;
}

void refresh(std::span<const Refresh> points, Features* after, Pool& pool)
{
    for (const Refresh& point : points) {
        for (int feature = 0; feature < featureCount; ++feature) {
            int sum = 0;
            for (const Features* term : point.terms)
                sum += (*term)[feature];
            (*after)[feature] = static_cast<std::int16_t>(std::clamp(sum, 0, featureCeiling));
            pool[feature] += (*after)[feature] - (*point.before)[feature];
        }
        ++after;
    }
}

void runHead(const Network& network, const Pool& pool, const Facts& facts, Side mover, HeadUnits& units)
{
    std::array<std::int16_t, headInputCount> inputs{};
    for (int feature = 0; feature < featureCount; ++feature) {
        inputs[asSeenBy(mover, feature)] =
            static_cast<std::int16_t>(std::min(pool[feature] >> poolShift, activationCeiling));
    }
    std::ranges::copy(facts, inputs.begin() + featureCount);
    units = {runLayer(network.second, runLayer(network.first, inputs.data(), 0).data(), 0)};
}

void runPolicy(const Network& network, const HeadUnits& units, Side mover,
               std::span<const Features* const> points, int* logOdds)
{
    const auto worth = runLayer(network.policy, units.data(), -activationCeiling);
    for (const Features* point : points) {
        int sum = 0;
        for (int feature = 0; feature < featureCount; ++feature)
            sum += (*point)[feature] * worth[asSeenBy(mover, feature)];
        *logOdds++ = sum;
    }
}

} // namespace
} // namespace plain

Kernels plainKernels()
{
    return {plain::refresh, plain::runHead, plain::runPolicy};
}

} // namespace wuzi::engine
