#include "core/training/fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wuzi::training {
namespace {

using namespace engine;

/// Weights in natural units, so that each sum is the logarithm of some odds.
using Model = std::array<double, weight::count>;
using Matrix = std::vector<std::vector<double>>;

constexpr int valueWeightCount = weight::attackPairs;
constexpr int newtonSteps = 7;
/// Holds the weights of rare shapes near 0.
constexpr double ridge = 30;
constexpr int moveEpochs = 3;
constexpr double moveLearningRate = 0.08;

double unitOf(int index)
{
    return index < valueWeightCount ? valueScale * pointsPerLogOdds : promiseScale;
}

double predictedChance(const Model& model, const ValueSample& sample)
{
    double sum = 0;
    for (const auto [index, count] : sample.terms)
        sum += model[index] * count;
    return 1 / (1 + std::exp(-sum));
}

/// Gauss-Jordan on rows that end in the right-hand side. A positive definite matrix needs no pivoting.
std::vector<double> solveLinear(Matrix rows)
{
    for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = pivot; column <= rows.size(); ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    std::vector<double> solution(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        solution[row] = rows[row].back() / rows[row][row];
    return solution;
}

/// One step of Newton's method for logistic regression. The counts are too alike for gradient descent.
void improveValues(Model& model, const std::vector<ValueSample>& samples)
{
    Matrix rows(valueWeightCount, std::vector<double>(valueWeightCount + 1));
    for (int index = 0; index < valueWeightCount; ++index) {
        rows[index][index] = ridge;
        rows[index].back() = -ridge * model[index];
    }
    for (const ValueSample& sample : samples) {
        const double chance = predictedChance(model, sample);
        for (const auto [row, count] : sample.terms) {
            rows[row].back() += (sample.winChance - chance) * count;
            const double curvature = chance * (1 - chance) * count;
            for (const ValueSample::Term term : sample.terms)
                rows[row][term.weight] += curvature * term.count;
        }
    }
    const std::vector<double> step = solveLinear(std::move(rows));
    for (int index = 0; index < valueWeightCount; ++index)
        model[index] += step[index];
}

void forEachWeight(const MoveSample::Option& option, auto visit)
{
    for (const auto& [pattern, group] :
         {std::pair(option.made, weight::attackPairs), std::pair(option.prevented, weight::defencePairs)}) {
        if (pattern.index() != 0) {
            for (const int pair : shapePairsOf(patternShapes()[pattern.index()]))
                visit(group + pair);
        }
    }
    visit(weight::nearLastMove + option.nearLastMove);
    visit(weight::nearOwnMove + option.nearOwnMove);
}

std::vector<double> predictedShares(const Model& model, const MoveSample& sample)
{
    std::vector<double> shares;
    shares.reserve(sample.options.size());
    for (const MoveSample::Option& option : sample.options) {
        double sum = 0;
        forEachWeight(option, [&](int index) { sum += model[index]; });
        shares.push_back(std::exp(sum));
    }
    const double total = std::reduce(shares.begin(), shares.end());
    for (double& share : shares)
        share /= total;
    return shares;
}

/// AdaGrad on the softmax over the options.
void fitMoves(Model& model, const std::vector<MoveSample>& samples)
{
    Model squares;
    squares.fill(1);
    for (std::size_t step = 0; step < moveEpochs * samples.size(); ++step) {
        const MoveSample& sample = samples[scramble(step) % samples.size()];
        const std::vector<double> shares = predictedShares(model, sample);
        Model gradient{};
        for (std::size_t option = 0; option < shares.size(); ++option) {
            const double error = (option == 0 ? 1 : 0) - shares[option];
            forEachWeight(sample.options[option], [&](int index) { gradient[index] += error; });
        }
        for (int index = valueWeightCount; index < weight::count; ++index) {
            if (gradient[index] != 0) {
                squares[index] += gradient[index] * gradient[index];
                model[index] += moveLearningRate * gradient[index] / std::sqrt(squares[index]);
            }
        }
    }
}

} // namespace

Weights fitWeights(const Samples& samples)
{
    Model model{};
    for (int step = 0; step < newtonSteps; ++step)
        improveValues(model, samples.values);
    fitMoves(model, samples.moves);

    Weights weights{};
    for (int index = 0; index < weight::count; ++index)
        weights[index] = std::lround(std::clamp(model[index] * unitOf(index), -32000.0, 32000.0));
    return weights;
}

Losses lossesOf(const Weights& weights, const Samples& samples)
{
    Model model{};
    for (int index = 0; index < weight::count; ++index)
        model[index] = weights[index] / unitOf(index);

    Losses losses;
    for (const ValueSample& sample : samples.values) {
        const double chance = std::clamp(predictedChance(model, sample), 1e-9, 1 - 1e-9);
        losses.value -= std::lerp(std::log(1 - chance), std::log(chance), sample.winChance) / samples.values.size();
    }
    for (const MoveSample& sample : samples.moves)
        losses.move -= std::log(predictedShares(model, sample).front()) / samples.moves.size();
    return losses;
}

std::string sourceOf(const Weights& weights)
{
    constexpr int perLine = 14;
    std::string text = "// Written by wuzi-train fit; see docs/engine.md.\n#include \"core/engine/weights.h\"\n\n"
                       "// clang-format off\nconst wuzi::engine::Weights wuzi::engine::fittedWeights{";
    for (int index = 0; index < weight::count; ++index)
        text += (index % perLine == 0 ? "\n    " : " ") + std::to_string(weights[index]) + ',';
    return text + "\n};\n// clang-format on\n";
}

} // namespace wuzi::training
