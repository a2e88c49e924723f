#pragma once

#include "core/engine/network/line_patterns.h"
#include "core/engine/network/network_inputs.h"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace wuzi::engine {

/// Each point has this many features as one side sees it, and as many again as the other does.
inline constexpr int channelCount = 32;
inline constexpr int featureCount = 2 * channelCount;
/// A point also sends signals along each of its tracks, in so many channels for each side.
inline constexpr int signalChannelCount = 16;
inline constexpr int signalCount = 2 * signalChannelCount;
/// The features, then the signals.
inline constexpr int embeddingSize = featureCount + signalCount;
inline constexpr int lineUnitCount = 64;
inline constexpr int headUnitCount = 64;
inline constexpr int headInputCount = embeddingSize + factCount;

// The bounds that keep every sum within its integer type. The trainer keeps to them too.
inline constexpr int maxWeight = 4;
inline constexpr int maxFeature = 2;
inline constexpr int maxActivation = 16;
/// The features of all points are summed, and divided by this.
inline constexpr int poolDivisor = 16;
/// The signals on a track are summed, and divided by this, to give its levels.
inline constexpr int trackDivisor = 4;

/// A score of this many points is odds of e to 1.
inline constexpr int pointsPerLogOdds = 200;
/// In points.
inline constexpr int usualSwing = 64;

template <typename Number, int Rows, int Columns>
using Matrix = std::array<std::array<Number, Columns>, Rows>;

template <typename Number, int Inputs, int Outputs>
struct Layer {
    Matrix<Number, Inputs, Outputs> weights;
    std::array<Number, Outputs> biases;
};

template <typename Number>
using Output = Layer<Number, headUnitCount, 1>;

/// What the head's units tell of a position.
template <typename Number>
struct Verdicts {
    /// The log odds of winning, where a draw counts half.
    Output<Number> value;
    /// How far a search is expected to rise above the value, and to fall below it: the logarithm of that
    /// distance over usualSwing.
    Output<Number> rise;
    Output<Number> fall;
    /// The log odds that a draw takes the room that the value leaves for one.
    Output<Number> draw;
};

/// All that is learned; docs/training.md shows how the parts connect. It holds nothing but numbers, so it can
/// also be taken as one list of them.
template <typename Number>
struct Parameters {
    /// The units of a line are excited by each half as the leading one, with the other half trailing.
    Matrix<Number, LinePatterns::halfCount, lineUnitCount> leadingHalves;
    Matrix<Number, LinePatterns::halfCount, lineUnitCount> trailingHalves;
    /// To the channels of each kind of line, and then to the signal channels of each.
    Layer<Number, lineUnitCount, embeddingSize> lines;
    /// To the channels of the side that would make the pattern, then to its opponent's; and so for signals.
    Matrix<Number, traitCount, embeddingSize> traits;

    Layer<Number, headInputCount, headUnitCount> first;
    Layer<Number, headUnitCount, headUnitCount> second;
    Verdicts<Number> verdicts;
    /// To what each feature and each signal of a point adds to the promise of a move there.
    Layer<Number, headUnitCount, embeddingSize> policy;
    Matrix<Number, situationCount, nearnessCount> nearLastMove;
    Matrix<Number, situationCount, nearnessCount> nearOwnMove;
};

/// In 1/weightScale.
using Weights = Parameters<std::int16_t>;
inline constexpr int weightScale = 1024;
inline constexpr std::size_t parameterCount = sizeof(Weights) / sizeof(std::int16_t);

/// The contents of a weights file.
std::string bytesOf(const Weights& weights);
/// A smaller network is filled up with zeroes, which change none of its answers. Throws
/// std::invalid_argument, with the cause, unless `bytes` are a whole file of a network that fits.
std::unique_ptr<Weights> parseWeights(std::string_view bytes);
/// Also throws std::runtime_error if the file cannot be read.
std::unique_ptr<Weights> readWeights(const std::filesystem::path& file);
/// resources/network.bin.
std::string builtInWeights();

} // namespace wuzi::engine
