#pragma once

#include "core/training/samples.h"

namespace wuzi::training {

/// Sets those of `weights` that give the value of a position. `samples` is not empty.
void fitValues(const std::vector<ValueSample>& samples, engine::Weights& weights);
/// The mean cross-entropy.
double valueLoss(const std::vector<ValueSample>& samples, const engine::Weights& weights);

} // namespace wuzi::training
