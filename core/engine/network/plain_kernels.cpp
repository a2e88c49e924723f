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

int levelOf(int sum)
{
    return std::min(sum, trackCeiling);
}

/// It stops at the ends of a byte.
int sumOf(int first, int second)
{
    return std::clamp(first + second, -128, 127);
}

std::int8_t clipped(int sum)
{
    return static_cast<std::int8_t>(std::clamp(sum, 0, featureCeiling));
}

/// Where Totals::features has a feature of a point.
int totalOf(int feature)
{
    return feature % 2 * channelCount + feature / 2;
}

void refresh(const Network& network, std::span<const Refresh> points, PointState* after, Totals& totals)
{
    for (const Refresh& point : points) {
        const auto [lines, patterns] = Terms(network, point);
        for (int feature = 0; feature < featureCount; ++feature) {
            const auto ofBoth = [&](const Embedding* first, const Embedding* second) {
                return sumOf(first->features[feature], second->features[feature]);
            };
            const int ofLines = sumOf(ofBoth(lines[0], lines[1]), ofBoth(lines[2], lines[3]));
            after->features[feature] = clipped(ofLines + ofBoth(patterns[0], patterns[1]));
            totals.features[totalOf(feature)] += after->features[feature] - point.before->features[feature];
        }
        for (int direction = 0; direction < directionCount; ++direction) {
            Track& track = totals.tracks[point.tracks[direction]];
            for (int signal = 0; signal < signalCount; ++signal) {
                const std::int8_t sent = clipped(sumOf(patterns[0]->sent[signal], patterns[1]->sent[signal]) +
                                                 lines[direction]->sent[signal]);
                after->trackSignals[direction][signal] = sent;
                (signal % 2 == 0 ? track.firsts : track.seconds)[signal / 2] +=
                    (sent - point.before->trackSignals[direction][signal]) * (1 << trackShift);
            }
        }
        ++after;
    }
}

void runHead(const Network& network, const Totals& totals, int trackCount, const Facts& facts, Side mover,
             HeadUnits& units)
{
    std::array<int, signalCount> products{};
    for (const Track& track : std::span(totals.tracks).first(trackCount)) {
        for (int pair = 0; pair < pairCount; ++pair) {
            const int second = levelOf(track.seconds[pair]);
            products[pair] += timesFraction(levelOf(track.firsts[pair]), second);
            products[pairCount + pair] += timesFraction(second, second);
        }
    }
    const auto inputBy = [](int shift) {
        return [=](int sum) { return static_cast<std::int16_t>(std::min(sum >> shift, activationCeiling)); };
    };
    std::array<std::int16_t, headInputCount> inputs{};
    std::ranges::transform(totals.features, inputs.begin(), inputBy(featurePoolShift));
    std::ranges::transform(products, inputs.begin() + featureCount, inputBy(trackPoolShift));
    std::ranges::copy(facts, inputs.begin() + embeddingSize);
    putFirst(mover, inputs.data());
    units = {runLayer(network.second, runLayer(network.first, inputs.data(), 0).data(), 0)};
}

void runPolicy(const Network& network, const Totals& totals, int /*trackCount*/, const HeadUnits& units,
               Side mover, std::span<const Prospect> points, int* logOdds)
{
    auto worth = runLayer(network.policy, units.data(), -activationCeiling);
    putFirst(mover, worth.data());
    const auto echo = [&](int place, int partner) {
        return timesFraction(worth[featureCount + place] * (1 << echoShift), levelOf(partner) << echoShift);
    };
    for (const auto& [state, tracks] : points) {
        int sum = 0;
        for (int feature = 0; feature < featureCount; ++feature)
            sum += state->features[feature] * worth[totalOf(feature)];
        for (int direction = 0; direction < directionCount; ++direction) {
            const Track& track = totals.tracks[tracks[direction]];
            for (int pair = 0; pair < pairCount; ++pair) {
                sum +=
                    state->trackSignals[direction][2 * pair] * echo(pair, track.seconds[pair]) +
                    state->trackSignals[direction][2 * pair + 1] * echo(pairCount + pair, track.firsts[pair]);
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
