#include "core/training/value_model.h"

#include <cmath>

namespace wuzi::training {
namespace {

using namespace engine;

constexpr int valueWeightCount = weight::ofUnit(unitCount);
/// The weights in natural units, so that the output is the logarithm of the odds of winning.
using ValueModel = std::array<float, valueWeightCount>;
using Units = std::array<float, unitCount>;

constexpr std::size_t valueEpochs = 30;
constexpr std::size_t batchSize = 128;
constexpr float valueLearningRate = 0.006F;
/// Holds the weights of rare shapes near 0, and the units within 16 bits.
constexpr float weightDecay = 0.03F;
/// Keeps the engine's sum over the units within 32 bits.
constexpr float largestWeight = 4;

float scaleOf(int index)
{
    return index < weight::ofUnit(0) ? unitScale : outputScale * pointsPerLogOdds;
}

bool isActive(const Units& units, int unit)
{
    return unit == 0 || units[unit] > 0;
}

Units unitsOf(const ValueModel& model, const ValueSample& sample)
{
    Units units{};
    for (const auto [index, count] : sample.terms) {
        for (int unit = 0; unit < unitCount; ++unit)
            units[unit] += model[weight::ofInput(index, unit)] * count;
    }
    return units;
}

double winChanceOf(const ValueModel& model, const Units& units)
{
    double sum = 0;
    for (int unit = 0; unit < unitCount; ++unit)
        sum += isActive(units, unit) ? units[unit] * model[weight::ofUnit(unit)] : 0;
    return 1 / (1 + std::exp(-sum));
}

void addGradient(const ValueModel& model, const ValueSample& sample, ValueModel& gradient)
{
    const Units units = unitsOf(model, sample);
    const auto error = static_cast<float>(sample.winChance - winChanceOf(model, units));
    Units unitErrors{};
    for (int unit = 0; unit < unitCount; ++unit) {
        const float share = isActive(units, unit) ? error : 0;
        gradient[weight::ofUnit(unit)] += share * units[unit];
        unitErrors[unit] = share * model[weight::ofUnit(unit)];
    }
    for (const auto [index, count] : sample.terms) {
        for (int unit = 0; unit < unitCount; ++unit)
            gradient[weight::ofInput(index, unit)] += unitErrors[unit] * count;
    }
}

/// How far each weight may move in a step. Those of inputs with large counts must move less.
ValueModel stridesFor(const std::vector<ValueSample>& samples)
{
    std::array<double, input::count> meanSquares{};
    for (const ValueSample& sample : samples) {
        for (const auto [index, count] : sample.terms)
            meanSquares[index] += static_cast<double>(count * count) / samples.size();
    }
    ValueModel strides;
    strides.fill(1);
    for (int index = 0; index < weight::ofUnit(0); ++index) {
        const double meanSquare = meanSquares[index / unitCount];
        strides[index] = meanSquare == 0 ? 0 : static_cast<float>(1 / std::sqrt(1 + meanSquare));
    }
    return strides;
}

} // namespace

/// AdamW, with a rate that falls to nothing.
void fitValues(const std::vector<ValueSample>& samples, Weights& weights)
{
    const ValueModel strides = stridesFor(samples);
    ValueModel model{};
    for (int index = 0; index < valueWeightCount; ++index)
        model[index] = strides[index] * (static_cast<float>(scramble(index) % 2001) - 1000) / 10'000;

    ValueModel momentum{};
    ValueModel squares{};
    squares.fill(1);
    const std::size_t steps = valueEpochs * samples.size() / batchSize;
    for (std::size_t step = 0; step < steps; ++step) {
        ValueModel gradient{};
        for (std::size_t draw = step * batchSize; draw < (step + 1) * batchSize; ++draw)
            addGradient(model, samples[scramble(draw) % samples.size()], gradient);
        const float rate = valueLearningRate * static_cast<float>(steps - step) / static_cast<float>(steps);
        for (int index = 0; index < valueWeightCount; ++index) {
            // The small terms keep the averages of idle weights from becoming denormal, which is very slow.
            momentum[index] += 0.1F * (gradient[index] - momentum[index]) + 1e-20F;
            squares[index] += 0.002F * (gradient[index] * gradient[index] - squares[index]) + 1e-5F;
            model[index] += rate * (strides[index] * momentum[index] / std::sqrt(squares[index]) -
                                    weightDecay * model[index]);
        }
    }
    for (int index = 0; index < valueWeightCount; ++index)
        weights[index] =
            std::lround(std::clamp(model[index], -largestWeight, largestWeight) * scaleOf(index));
}

double valueLoss(const std::vector<ValueSample>& samples, const Weights& weights)
{
    ValueModel model{};
    for (int index = 0; index < valueWeightCount; ++index)
        model[index] = weights[index] / scaleOf(index);
    double loss = 0;
    for (const ValueSample& sample : samples) {
        const double chance = std::clamp(winChanceOf(model, unitsOf(model, sample)), 1e-9, 1 - 1e-9);
        loss -= std::lerp(std::log(1 - chance), std::log(chance), sample.winChance) / samples.size();
    }
    return loss;
}

} // namespace wuzi::training
