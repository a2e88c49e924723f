#pragma once

#include "core/training/model.h"

#include <functional>

namespace wuzi::training {

Floating floatingOf(const engine::Weights& weights);
engine::Weights weightsOf(const Floating& parameters);
Losses lossesOf(const Floating& parameters, std::span<const LabelledGame> games);

/// Fits the network to games by AdamW, one pass over them at a time.
class Fit {
public:
    /// All that is needed to go on after a pass. It holds only numbers, so its bytes can be kept in a file.
    struct State {
        Floating parameters;
        Floating meanGradient;
        Floating meanSquare;
        std::uint32_t epochsDone;
        std::uint32_t steps;
    };
    struct Plan {
        std::uint32_t epochs = 1;
        /// At the start; it falls to nothing by the end.
        float learningRate = 0.004F;
        unsigned threads = 1;
    };

    /// From random weights.
    Fit(Plan plan, std::uint64_t seed);

    State& state() { return *m_state; }
    bool isDone() const { return m_state->epochsDone >= m_plan.epochs; }
    /// `onProgress` hears how many of the games are done.
    Losses runEpoch(std::span<const LabelledGame> games,
                    const std::function<void(std::size_t)>& onProgress = {});

private:
    /// One thread's share of a batch.
    struct Worker {
        Model model;
        Floating gradient{};
        Losses losses;
    };

    std::span<float, engine::parameterCount> gradientOf(std::span<const Sample> batch);
    void step(std::span<const Sample> batch, double progress);

    Plan m_plan;
    std::uint64_t m_seed;
    std::unique_ptr<State> m_state = std::make_unique<State>();
    std::vector<Worker> m_workers;
};

} // namespace wuzi::training
