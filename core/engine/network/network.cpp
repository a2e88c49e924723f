#include "core/engine/network/network.h"

#include <algorithm>
#include <functional>

namespace wuzi::engine {
namespace {

constexpr int weightsPerActivation = weightScale / activationScale;

/// `sum` is in 1/(activationScale × weightScale). `place` is that in the weights, with Black's channels
/// first.
void setEntry(Embedding& row, int place, int sum)
{
    constexpr int step = activationScale * weightScale / featureScale;
    std::int8_t& entry = place < featureCount ? row.features[place % channelCount * 2 + place / channelCount]
                                              : row.sent[place - featureCount];
    entry = static_cast<std::int8_t>(std::clamp((sum + step / 2) >> std::countr_zero(0U + step), -128, 127));
}

/// Where the head has the number at `place` in the weights.
int withPairsParted(int place)
{
    const int signal = place - featureCount;
    return signal >= 0 && signal < signalCount ? featureCount + signal % 2 * pairCount + signal / 2 : place;
}

/// Where a number of an embedding goes when its two sides, or its two kinds of line, change places.
int counterpartOf(int place)
{
    if (place < featureCount)
        return (place + channelCount) % featureCount;
    return featureCount + (place - featureCount + signalChannelCount) % signalCount;
}

/// The channels of each kind of line, for the side whose stones are the black ones in `line`.
std::array<int, embeddingSize> channelsOf(const LinePatterns::Line& line, const Weights& weights)
{
    std::array<int, embeddingSize> sums{};
    std::ranges::transform(weights.lines.biases, sums.begin(),
                           [](int bias) { return bias * activationScale; });
    const auto [first, second] = line.halves;
    for (int unit = 0; unit < lineUnitCount; ++unit) {
        const auto excitement = [&](int leading, int trailing) {
            return std::max(weights.leadingHalves[leading][unit] + weights.trailingHalves[trailing][unit], 0);
        };
        const auto activation = static_cast<std::int16_t>(
            (excitement(first, second) + excitement(second, first) + weightsPerActivation / 2) /
            weightsPerActivation);
        for (std::size_t index = 0; index < sums.size() && activation != 0; ++index)
            sums[index] += activation * weights.lines.weights[unit][index];
    }
    return sums;
}

template <int Inputs, int Units>
void pairUp(const Layer<std::int16_t, Inputs, Units>& layer, PairedLayer<Inputs, Units>& paired,
            auto inputPlace, auto unitPlace)
{
    for (int unit = 0; unit < Units; ++unit) {
        // Half a step more makes the shift that follows round to the nearest.
        paired.biases[unitPlace(unit)] = layer.biases[unit] * activationScale + weightScale / 2;
        for (int input = 0; input < Inputs; ++input)
            paired.weights[inputPlace(input) / 2][2 * unitPlace(unit) + inputPlace(input) % 2] =
                layer.weights[input][unit];
    }
}

void spreadNearness(const std::array<std::int16_t, nearnessCount>& weights,
                    std::array<std::int16_t, 2 * cellCount>& table)
{
    const auto promise = [&](int nearness) {
        return static_cast<std::int16_t>(weights[nearness] * promiseScale / weightScale);
    };
    table.fill(promise(0));
    for (int rows = 1 - maxReach; rows < maxReach; ++rows) {
        for (int columns = 1 - maxReach; columns < maxReach; ++columns)
            table[cellCount + cellOf({columns, rows})] = promise(nearnessOf(columns, rows));
    }
}

} // namespace

Network::Network(const Weights& weights) : verdicts(weights.verdicts)
{
    for (int index = 0; index < LinePatterns::count; ++index) {
        const LinePatterns::Line& line = linePatterns[index];
        const auto sums = channelsOf(line, weights);
        for (int black = 0; black < embeddingSize; ++black) {
            const int white = counterpartOf(black);
            if (white < black)
                continue;
            for (const auto& [kind, sum] : {std::pair(0, sums[black]), std::pair(1, sums[white])}) {
                setEntry(lines[kind][index], black, sum);
                setEntry(lines[kind][line.reversed], white, sum);
            }
        }
    }
    for (int row = 0; row < patternRowCount; ++row) {
        std::array<int, embeddingSize> sums{};
        for (const int trait : traitsOf(row))
            std::ranges::transform(sums, weights.traits[trait], sums.begin(), std::plus());
        for (int place = 0; place < embeddingSize; ++place) {
            setEntry(patterns[BlackSide][row], place, sums[place] * activationScale);
            setEntry(patterns[WhiteSide][row], counterpartOf(place), sums[place] * activationScale);
        }
    }
    lines[0].back() = lines[1].back() = patterns[BlackSide].back() = patterns[WhiteSide].back() = {};
    pairUp(weights.first, first, withPairsParted, std::identity());
    pairUp(weights.second, second, std::identity(), std::identity());
    pairUp(weights.policy, policy, std::identity(), withPairsParted);
    for (int situation = 0; situation < situationCount; ++situation) {
        spreadNearness(weights.nearLastMove[situation], nearLastMove[situation]);
        spreadNearness(weights.nearOwnMove[situation], nearOwnMove[situation]);
    }
}

const Network& Network::builtIn()
{
    static const Network built(*parseWeights(builtInWeights()));
    return built;
}

} // namespace wuzi::engine
