#include "core/training/fit.h"

#include "core/training/parallel.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

namespace wuzi::training {
namespace {

using namespace engine;

constexpr std::size_t batchSize = 2048;
/// An epoch takes at most about so many positions at a time; all would not fit in memory.
constexpr std::size_t positionsPerRound = 1'000'000;
constexpr float warmUpSteps = 30;
constexpr float weightDecay = 0.01F;

template <typename Number>
std::span<Number, parameterCount> listOf(Parameters<Number>& parameters)
{
    return std::span<Number, parameterCount>(reinterpret_cast<Number*>(&parameters), parameterCount);
}

/// One matrix among the parameters. A layer's biases are its last row.
struct Block {
    std::span<float> numbers;
    int columns;

    int rows() const { return static_cast<int>(numbers.size()) / columns; }
};

std::vector<Block> blocksOf(Floating& all)
{
    const auto block = [](auto& part, int columns) {
        return Block{{reinterpret_cast<float*>(&part), sizeof part / (sizeof(float))}, columns};
    };
    return {block(all.leadingHalves, lineUnitCount),
            block(all.trailingHalves, lineUnitCount),
            block(all.lines, embeddingSize),
            block(all.traits, embeddingSize),
            block(all.first, headUnitCount),
            block(all.second, headUnitCount),
            block(all.verdicts.value, 1),
            block(all.verdicts.rise, 1),
            block(all.verdicts.fall, 1),
            block(all.verdicts.draw, 1),
            block(all.policy, embeddingSize),
            block(all.nearLastMove, nearnessCount),
            block(all.nearOwnMove, nearnessCount)};
}

} // namespace

Floating floatingOf(const Weights& weights)
{
    Floating parameters{};
    Weights source = weights;
    std::ranges::transform(listOf(source), listOf(parameters).begin(),
                           [](float weight) { return weight / weightScale; });
    return parameters;
}

Weights weightsOf(const Floating& parameters)
{
    Weights weights{};
    Floating source = parameters;
    std::ranges::transform(listOf(source), listOf(weights).begin(), [](float parameter) {
        return static_cast<std::int16_t>(std::lround(parameter * weightScale));
    });
    return weights;
}

Losses lossesOf(const Floating& parameters, std::span<const LabelledGame> games)
{
    Model model;
    Losses losses;
    std::vector<Sample> samples;
    for (const LabelledGame& game : games) {
        addSamples(game, samples);
        if (samples.size() >= 8 * batchSize || &game == &games.back()) {
            model.run(parameters, samples, losses);
            samples.clear();
        }
    }
    return losses;
}

Fit::Fit(Plan plan, std::uint64_t seed) : m_plan(plan), m_seed(seed), m_workers(plan.threads)
{
    std::mt19937_64 random(seed);
    const auto scatter = [&](auto& matrix, float spread) {
        std::normal_distribution<float> normal(0, spread);
        for (auto& row : matrix)
            std::ranges::generate(row, [&] { return normal(random); });
    };
    Floating& parameters = m_state->parameters;
    scatter(parameters.leadingHalves, 0.1F);
    scatter(parameters.trailingHalves, 0.1F);
    scatter(parameters.lines.weights, 0.03F);
    scatter(parameters.traits, 0.02F);
    scatter(parameters.first.weights, 0.1F);
    scatter(parameters.second.weights, 0.2F);
    scatter(parameters.verdicts.value.weights, 0.1F);
    scatter(parameters.policy.weights, 0.1F);
    for (const Block& block : blocksOf(parameters))
        m_optimisers.emplace_back(block.rows(), block.columns);
}

void Fit::startFrom(const Weights& weights)
{
    constexpr float faint = 0.2F;
    Floating given = floatingOf(weights);
    const auto parameters = listOf(m_state->parameters);
    std::ranges::transform(listOf(given), parameters, parameters.begin(),
                           [](float weight, float random) { return weight != 0 ? weight : faint * random; });
}

Losses Fit::runEpoch(std::span<const LabelledGame> games, const std::function<void(double)>& onProgress)
{
    std::mt19937_64 random(scramble(m_seed) + m_state->epochsDone);
    // Each round takes a few positions of every game. Steps that see much of one game learn it by heart.
    std::size_t positions = 0;
    for (const LabelledGame& game : games)
        positions += game.moves.size();
    const std::size_t rounds = positions / positionsPerRound + 1;
    std::vector<std::size_t> offsets(games.size());
    std::ranges::generate(offsets, [&] { return random() % rounds; });

    std::vector<Sample> samples;
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t game = 0; game < games.size(); ++game)
            addSamples(games[game], samples, (offsets[game] + round) % rounds, rounds);
        std::ranges::shuffle(samples, random);
        for (std::size_t first = 0; first < samples.size(); first += batchSize) {
            const double share = static_cast<double>(first) / static_cast<double>(samples.size());
            const double done = (static_cast<double>(round) + share) / static_cast<double>(rounds);
            step(std::span(samples).subspan(first, std::min(batchSize, samples.size() - first)),
                 (m_state->epochsDone + done) / m_plan.epochs);
            if (onProgress)
                onProgress(done);
        }
        samples.clear();
    }
    ++m_state->epochsDone;
    Losses losses;
    for (Worker& worker : m_workers)
        losses += std::exchange(worker.losses, {});
    return losses;
}

Floating& Fit::gradientOf(std::span<const Sample> batch)
{
    onThreads(m_plan.threads, [&](unsigned thread) {
        Worker& worker = m_workers[thread];
        const std::size_t first = batch.size() * thread / m_plan.threads;
        const std::size_t end = batch.size() * (thread + 1) / m_plan.threads;
        std::ranges::fill(listOf(worker.gradient), 0);
        worker.model.run(m_state->parameters, batch.subspan(first, end - first), worker.losses,
                         &worker.gradient);
    });
    const auto sums = listOf(m_workers.front().gradient);
    for (Worker& worker : std::span(m_workers).subspan(1))
        std::ranges::transform(sums, listOf(worker.gradient), sums.begin(), std::plus());
    return m_workers.front().gradient;
}

void Fit::step(std::span<const Sample> batch, double progress)
{
    const auto steps = static_cast<float>(++m_steps);
    const float rate =
        m_plan.learningRate * std::min(steps / warmUpSteps, 1.0F) * static_cast<float>(1 - progress);
    const std::vector<Block> gradients = blocksOf(gradientOf(batch));
    const std::vector<Block> blocks = blocksOf(m_state->parameters);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block& block = blocks[index];
        FloatMatrix gradient(block.rows(), block.columns);
        std::ranges::copy(gradients[index].numbers, gradient.numbers().begin());
        const FloatMatrix changes = m_optimisers[index].stepFor(gradient);
        std::ranges::transform(block.numbers, changes.numbers(), block.numbers.begin(),
                               [&](float number, float change) {
                                   return std::clamp<float>(number - rate * (change + weightDecay * number),
                                                            -maxWeight, maxWeight);
                               });
    }
}

} // namespace wuzi::training
