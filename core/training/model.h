#pragma once

#include "core/training/losses.h"
#include "core/training/samples.h"

namespace wuzi::training {

using Floating = engine::Parameters<float>;

/// The engine's network in floating point, with its gradient.
class Model {
public:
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
