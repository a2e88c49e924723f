#pragma once

#include "core/training/samples.h"

namespace wuzi::training {

using Floating = engine::Parameters<float>;

/// Cross-entropies, summed over the samples that have each kind of label; less is better.
struct Losses {
    double value = 0;
    double move = 0;
    std::size_t values = 0;
    std::size_t moves = 0;

    Losses& operator+=(const Losses& more)
    {
        return *this = {value + more.value, move + more.move, values + more.values, moves + more.moves};
    }
    double meanValue() const { return value / static_cast<double>(values); }
    double meanMove() const { return move / static_cast<double>(moves); }
};

/// The engine's network in floating point, with its gradient.
class Model {
public:
    /// How much the loss on moves counts beside the loss on values.
    static constexpr float moveWeight = 0.1F;

    Model();
    ~Model();

    /// Adds the losses of `samples` to `losses` and, if given, the gradient of their sum to `gradient`.
    void run(const Floating& parameters, std::span<const Sample> samples, Losses& losses,
             Floating* gradient = nullptr);

private:
    class Pass;
    struct Tables;

    std::unique_ptr<Tables> m_tables;
};

} // namespace wuzi::training
