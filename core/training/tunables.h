#pragma once

#include "core/engine/search/tuning.h"

#include <span>
#include <string_view>

namespace wuzi::training {

/// A number of engine::Tuning that can be set by name.
struct Tunable {
    std::string_view name;
    int engine::Tuning::*member;
    /// A change that costs a few Elo at the best value. SPSA leaves a number alone if this is 0.
    int step;
    int least = 0;
};

inline constexpr int largestTunable = 2'000;

std::span<const Tunable> tunables();

/// Reads lines of a name and a number, which is rounded. `#` starts a comment, and what is not named keeps
/// its built-in value. Throws std::invalid_argument for a line that is not understood or is out of range.
engine::Tuning parseTuning(std::string_view text);

} // namespace wuzi::training
