#pragma once

#include "core/engine/network/network.h"

#include <algorithm>

namespace wuzi::engine {

/// How far a search is expected to move a value in one direction. It is kept in steps of a quarter of a
/// doubling, to fit into an entry of the table.
struct Swing {
    static constexpr int bits = 5;
    static constexpr int stepsPerDoubling = 4;
    static constexpr int usualStep = 18;

    int step = usualStep;

    /// From the natural logarithm of its ratio to usualSwing, in 1/activationScale.
    static constexpr Swing fromLogarithm(int logarithm)
    {
        constexpr int logarithmOfStep = 44;
        return {std::clamp((logarithm + usualStep * logarithmOfStep + logarithmOfStep / 2) / logarithmOfStep,
                           0, (1 << bits) - 1)};
    }

    constexpr int points() const
    {
        constexpr std::array<int, stepsPerDoubling> sixtyFourths{64, 76, 91, 108};
        constexpr int ofUsual = sixtyFourths[usualStep % stepsPerDoubling] << usualStep / stepsPerDoubling;
        return usualSwing * (sixtyFourths[step % stepsPerDoubling] << step / stepsPerDoubling) / ofUsual;
    }
};

/// The network's opinion of a position, for the side to move.
struct Judgement {
    /// In score points.
    int value = 0;
    Swing rise{};
    Swing fall{};
};

} // namespace wuzi::engine
