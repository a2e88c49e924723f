#pragma once

#include "core/engine/network/weights.h"

namespace wuzi::engine {

/// Activations are in 1/activationScale.
inline constexpr int activationScale = 256;
/// Features and signals are in 1/featureScale. They fit into bytes, because memory limits the speed.
inline constexpr int featureScale = 32;
/// A move's promise is the logarithm of its odds of being best, times this, plus a constant.
inline constexpr int promiseScale = 100;
inline constexpr int promisePerDoubling = 69;

inline constexpr int pairCount = signalCount / 2;

/// What a line or a pattern adds to a point. Bytes come in couples, which part into firsts and seconds when
/// they are widened.
struct alignas(32) Embedding {
    /// Black's and White's of each channel.
    std::array<std::int8_t, featureCount> features;
    /// Black's pairs, and then White's.
    std::array<std::int8_t, signalCount> sent;
};

/// A layer laid out for instructions that multiply two neighbouring inputs and add the products.
template <int Inputs, int Outputs>
struct alignas(64) PairedLayer {
    /// The weights of inputs 2i and 2i + 1 for output o are at [i][2o] and [i][2o + 1].
    Matrix<std::int16_t, Inputs / 2, 2 * Outputs> weights;
    std::array<std::int32_t, Outputs> biases;
};

/// The weights, worked out into tables for play. It never changes, so threads share it.
struct Network {
    explicit Network(const Weights& weights);
    /// From builtInWeights(), on first use.
    static const Network& builtIn();

    const LinePatterns& linePatterns = LinePatterns::get();
    /// The last row of each table is zeroes, for a point that is out of sight.
    Matrix<Embedding, lineKindCount, LinePatterns::count + 1> lines;
    /// By the side that would make the pattern.
    Matrix<Embedding, 2, patternRowCount + 1> patterns;

    /// These take and give the features, the first signal of each pair, and the second. Each of the three has
    /// the channels of the side to move first.
    PairedLayer<headInputCount, headUnitCount> first;
    PairedLayer<headUnitCount, headUnitCount> second;
    PairedLayer<headUnitCount, embeddingSize> policy;
    Verdicts<std::int16_t> verdicts;

    /// What it adds to a promise, by the difference of two cells plus cellCount.
    Matrix<std::int16_t, situationCount, 2 * cellCount> nearLastMove;
    Matrix<std::int16_t, situationCount, 2 * cellCount> nearOwnMove;
};

} // namespace wuzi::engine
