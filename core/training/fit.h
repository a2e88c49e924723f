#pragma once

#include "core/engine/weights.h"
#include "core/training/samples.h"

#include <string>

namespace wuzi::training {

/// The weights that explain the samples best. It starts from nothing: the present weights play no part.
engine::Weights fitWeights(const Samples& samples);

/// Mean cross-entropies; less is better.
struct Losses {
    double value = 0;
    double move = 0;
};
Losses lossesOf(const engine::Weights& weights, const Samples& samples);

/// The text of core/engine/fitted_weights.cpp.
std::string sourceOf(const engine::Weights& weights);

} // namespace wuzi::training
