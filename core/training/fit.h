#pragma once

#include "core/training/model.h"
#include "core/training/soap.h"

#include <functional>

namespace wuzi::training {

Floating floatingOf(const engine::Weights& weights);
engine::Weights weightsOf(const Floating& parameters);
Losses lossesOf(const Floating& parameters, std::span<const LabelledGame> games);

/// Fits the network to games by SOAP, one pass over them at a time.
class Fit {
public:
    /// All that is needed to go on after a pass. It holds only numbers, so its bytes can be kept in a file.
    struct State {
        Floating parameters;
        std::uint32_t epochsDone;
    };
    struct Plan {
        std::uint32_t epochs = 1;
        /// At the start; it falls to nothing by the end.
        float learningRate = 0.004F;
        unsigned threads = 1;
    };

    /// From random weights.
    Fit(Plan plan, std::uint64_t seed);

    /// Takes over `weights`, except for their zeroes: a part that they lack could never learn from there.
    void startFrom(const engine::Weights& weights);
    State& state() { return *m_state; }
    bool isDone() const { return m_state->epochsDone >= m_plan.epochs; }
    /// `onProgress` hears what share of the epoch is done.
    Losses runEpoch(std::span<const LabelledGame> games, const std::function<void(double)>& onProgress = {});
    /// At the present parameters, summed over all threads. It holds until the next call.
    Floating& gradientOf(std::span<const Sample> batch);

private:
    /// One thread's share of a batch.
    struct Worker {
        Model model;
        Floating gradient{};
        Losses losses;
    };

    void step(std::span<const Sample> batch, double progress);

    Plan m_plan;
    std::uint64_t m_seed;
    std::unique_ptr<State> m_state = std::make_unique<State>();
    std::vector<Worker> m_workers;
    /// One for each matrix. They need only a few steps to settle, so a checkpoint does without them.
    std::vector<Soap> m_optimisers;
    int m_steps = 0;
};

} // namespace wuzi::training
