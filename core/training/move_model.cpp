#include "core/training/move_model.h"

#include <cmath>
#include <numeric>

namespace wuzi::training {
namespace {

using namespace engine;

/// The weights of one situation in natural units, so that each sum is the logarithm of some odds.
using CueWeights = std::array<double, cue::count>;
using MoveModel = std::array<CueWeights, situationCount>;

constexpr std::size_t moveEpochs = 2;
constexpr double moveLearningRate = 0.12;

std::vector<std::array<int, 6>> pairsByPattern()
{
    std::vector<std::array<int, 6>> pairs(Pattern::count);
    std::ranges::transform(patternShapes(), pairs.begin(), shapePairsOf);
    return pairs;
}

void forEachCue(const MoveSample::Option& option, auto visit)
{
    static const auto pairs = pairsByPattern();
    for (const auto& [pattern, group] :
         {std::pair(option.made, cue::attackPairs), std::pair(option.prevented, cue::defencePairs)}) {
        if (pattern.index() != 0) {
            for (const int pair : pairs[pattern.index()])
                visit(group + pair);
        }
    }
    visit(cue::nearLastMove + option.nearLastMove);
    visit(cue::nearOwnMove + option.nearOwnMove);
}

std::vector<double> predictedShares(const MoveModel& model, const MoveSample& sample)
{
    std::vector<double> shares;
    shares.reserve(sample.options.size());
    for (const MoveSample::Option& option : sample.options) {
        double sum = 0;
        forEachCue(option, [&](int index) { sum += model[sample.situation][index]; });
        shares.push_back(std::exp(sum));
    }
    const double total = std::reduce(shares.begin(), shares.end());
    for (double& share : shares)
        share /= total;
    return shares;
}

} // namespace

/// AdaGrad on the softmax over the options.
void fitMoves(const std::vector<MoveSample>& samples, Weights& weights)
{
    MoveModel model{};
    MoveModel squares{};
    for (std::size_t step = 0; step < moveEpochs * samples.size(); ++step) {
        const MoveSample& sample = samples[scramble(step) % samples.size()];
        const std::vector<double> shares = predictedShares(model, sample);
        CueWeights gradient{};
        for (std::size_t option = 0; option < shares.size(); ++option) {
            const double error = (option == 0 ? 1 : 0) - shares[option];
            forEachCue(sample.options[option], [&](int index) { gradient[index] += error; });
        }
        for (int index = 0; index < cue::count; ++index) {
            if (gradient[index] != 0) {
                const double square = squares[sample.situation][index] += gradient[index] * gradient[index];
                model[sample.situation][index] += moveLearningRate * gradient[index] / std::sqrt(1 + square);
            }
        }
    }
    for (int situation = 0; situation < situationCount; ++situation) {
        for (int index = 0; index < cue::count; ++index)
            weights[weight::ofCue(situation, index)] = std::lround(model[situation][index] * promiseScale);
    }
}

double moveLoss(const std::vector<MoveSample>& samples, const Weights& weights)
{
    MoveModel model{};
    for (int situation = 0; situation < situationCount; ++situation) {
        for (int index = 0; index < cue::count; ++index)
            model[situation][index] =
                static_cast<double>(weights[weight::ofCue(situation, index)]) / promiseScale;
    }
    double loss = 0;
    for (const MoveSample& sample : samples)
        loss -= std::log(predictedShares(model, sample).front()) / samples.size();
    return loss;
}

} // namespace wuzi::training
