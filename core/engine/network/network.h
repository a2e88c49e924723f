#pragma once

#include "core/engine/network/weights.h"

namespace wuzi::engine {

/// Features and activations are in 1/featureScale.
inline constexpr int featureScale = 256;
/// A move's promise is the logarithm of its odds of being best, times this, plus a constant.
inline constexpr int promiseScale = 100;

/// What a line or a pattern adds to a point's features, and then to its signals. Each has Black's channels
/// before White's.
struct alignas(64) Embedding : std::array<std::int16_t, embeddingSize> {};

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
    Matrix<Embedding, lineKindCount, LinePatterns::count> lines;
    /// By the side that would make the pattern.
    Matrix<Embedding, 2, patternRowCount> patterns;

    /// These take and give the channels of the side to move first.
    PairedLayer<headInputCount, headUnitCount> first;
    PairedLayer<headUnitCount, headUnitCount> second;
    PairedLayer<headUnitCount, embeddingSize> policy;
    Verdicts<std::int16_t> verdicts;

    /// What it adds to a promise, by the difference of two cells plus cellCount.
    Matrix<std::int16_t, situationCount, 2 * cellCount> nearLastMove;
    Matrix<std::int16_t, situationCount, 2 * cellCount> nearOwnMove;
};

} // namespace wuzi::engine
