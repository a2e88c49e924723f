#pragma once

#include "core/training/samples.h"

namespace wuzi::training {

/// Sets those of `weights` that give the promise of a move. `samples` is not empty.
void fitMoves(const std::vector<MoveSample>& samples, engine::Weights& weights);
/// The mean cross-entropy.
double moveLoss(const std::vector<MoveSample>& samples, const engine::Weights& weights);

} // namespace wuzi::training
