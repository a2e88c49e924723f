#pragma once

#include "core/engine/weights.h"
#include "core/training/self_play.h"

namespace wuzi::training {

/// A position that the search would judge by its static value.
struct ValueSample {
    struct Term {
        std::int16_t input;
        std::int16_t count;
    };

    std::vector<Term> terms;
    /// The mover's, from 0 to 1.
    double winChance;
};

/// A choice among moves. The first is the best.
struct MoveSample {
    struct Option {
        engine::Pattern made;
        engine::Pattern prevented;
        std::uint8_t nearLastMove;
        std::uint8_t nearOwnMove;
    };

    engine::Situation situation;
    std::vector<Option> options;
};

struct Samples {
    std::vector<ValueSample> values;
    std::vector<MoveSample> moves;

    void add(const LabelledGame& game);
};

} // namespace wuzi::training
