#pragma once

#include "core/training/tunables.h"

#include <cstdint>
#include <string>
#include <vector>

namespace wuzi::training {

/// Tunes all numbers at once by simultaneous perturbation: each goes a step up or down at random, that tuning
/// plays a pair of games against its opposite, and the numbers move a little towards the winner.
class Spsa {
public:
    struct Trial {
        /// 1 or -1 for each of tunables(): which way `ahead` lies.
        std::vector<int> signs;
        engine::Tuning ahead;
        engine::Tuning behind;
    };

    /// Goes on from `text`, which is that of toText() or any that parseTuning() takes.
    Spsa(std::uint64_t plannedPairs, std::string_view text);

    std::uint64_t pairsDone() const { return m_pairsDone; }
    Trial trial(std::uint64_t seed) const;
    /// `lead` is the wins of `trial.ahead` less its losses.
    void learn(const Trial& trial, int lead);
    std::string toText() const;

private:
    std::uint64_t m_plannedPairs;
    std::uint64_t m_pairsDone = 0;
    /// In the order of tunables().
    std::vector<double> m_values;
};

} // namespace wuzi::training
