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

/// The rounded product, where `fraction` is in 1/2^15.
int timesFraction(int number, int fraction)
{
    return (number * fraction + (1 << 14)) >> 15;
}

int levelOf(const Signals& track, int signal)
{
    return std::min<int>(track[signal], trackCeiling);
}

std::int16_t clipped(int sum)
{
    return static_cast<std::int16_t>(std::clamp(sum, 0, featureCeiling));
}

void refresh(std::span<const Refresh> points, PointState* after, Totals& totals)
{
    for (const Refresh& point : points) {
        const auto ofPatterns = [&](int place) {
            return (*point.patterns[0])[place] + (*point.patterns[1])[place];
        };
        for (int feature = 0; feature < featureCount; ++feature) {
            int sum = ofPatterns(feature);
            for (const Embedding* line : point.lines)
                sum += (*line)[feature];
            after->features[feature] = clipped(sum);
            totals.features[feature] += clipped(sum) - point.before->features[feature];
        }
        for (int direction = 0; direction < directionCount; ++direction) {
            for (int signal = 0; signal < signalCount; ++signal) {
                const int place = featureCount + signal;
                const std::int16_t sent = clipped(ofPatterns(place) + (*point.lines[direction])[place]);
                after->trackSignals[direction][signal] = sent;
                totals.tracks[point.tracks[direction]][signal] +=
                    sent - point.before->trackSignals[direction][signal];
            }
        }
        ++after;
    }
}

void runHead(const Network& network, const Totals& totals, int trackCount, const Facts& facts, Side mover,
             HeadUnits& units)
{
    std::array<int, embeddingSize> pool{};
    std::ranges::copy(totals.features, pool.begin());
    for (const Signals& track : std::span(totals.tracks).first(trackCount)) {
        for (int signal = 0; signal < signalCount; ++signal)
            pool[featureCount + signal] +=
                timesFraction(levelOf(track, signal), levelOf(track, signal | 1) << (levelShift - 1));
    }
    std::array<std::int16_t, headInputCount> inputs{};
    std::ranges::transform(pool, inputs.begin(), [](int sum) {
        return static_cast<std::int16_t>(std::min(sum >> poolShift, activationCeiling));
    });
    std::ranges::copy(facts, inputs.begin() + embeddingSize);
    putFirst(mover, inputs.data());
    units = {runLayer(network.second, runLayer(network.first, inputs.data(), 0).data(), 0)};
}

void runPolicy(const Network& network, const Totals& totals, int /*trackCount*/, const HeadUnits& units,
               Side mover, std::span<const Prospect> points, int* logOdds)
{
    auto worth = runLayer(network.policy, units.data(), -activationCeiling);
    putFirst(mover, worth.data());
    for (const auto& [state, tracks] : points) {
        int sum = 0;
        for (int feature = 0; feature < featureCount; ++feature)
            sum += state->features[feature] * worth[feature];
        for (int direction = 0; direction < directionCount; ++direction) {
            for (int signal = 0; signal < signalCount; ++signal) {
                const int partner = levelOf(totals.tracks[tracks[direction]], signal ^ 1);
                sum += timesFraction(maxFeature * worth[featureCount + signal], partner << levelShift) *
                       state->trackSignals[direction][signal];
            }
        }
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
