#pragma once

#include "core/engine/search.h"
#include "core/engine/search/tuning.h"

#include <span>
#include <string>

/// Fits the numbers of core/engine/calibration.h, which depend on the weights and the search.
namespace wuzi::training {

struct CalibrationPlan {
    /// For each level.
    std::uint64_t pairs = 0;
    std::uint64_t seed = 1;
    unsigned threads = 1;
};

/// The share of the points that `level` takes from the one below, in two games from an opening that `seed`
/// picks.
double scoreAgainstLevelBelow(int level, const engine::Tuning& tuning, std::uint64_t seed);

/// `tuning` with the noise at which `level` scores `wantedScore` against the one below.
engine::Tuning withFittedNoise(engine::Tuning tuning, int level, double wantedScore,
                               const CalibrationPlan& plan);

/// `tuning` with the noises that make each level as strong as it has always been.
engine::Tuning withFittedLevels(engine::Tuning tuning, const CalibrationPlan& plan,
                                const std::function<void(int level)>& onLevel);

/// The text of core/engine/calibration.h.
std::string calibrationHeader(std::span<const int> levelNoises, std::span<const int> chanceScales);

} // namespace wuzi::training
