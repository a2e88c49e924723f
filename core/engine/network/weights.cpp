#include "core/engine/network/weights.h"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace wuzi::engine {
namespace {

constexpr std::string_view weightsHeader = "WUZINET3";
constexpr int checksumLength = 8;

/// Which weights a file holds. It states the four sizes after its header, in this order.
struct StoredLayout {
    int channels = channelCount;
    int signalChannels = signalChannelCount;
    int lineUnits = lineUnitCount;
    int headUnits = headUnitCount;
    /// A file of the first format has only the value.
    bool hasAllVerdicts = true;
};

/// The first format states no sizes.
constexpr std::string_view firstHeader = "WUZINET1";
constexpr StoredLayout firstLayout{
    .channels = 32, .signalChannels = 0, .lineUnits = 64, .headUnits = 32, .hasAllVerdicts = false};

/// Some rows or columns of a matrix, of which a file holds the first `stored`.
struct Stretch {
    int length;
    int stored = length;
};

std::vector<int> storedPlaces(std::initializer_list<Stretch> stretches)
{
    std::vector<int> places;
    int start = 0;
    for (const auto [length, stored] : stretches) {
        for (int offset = 0; offset < stored; ++offset)
            places.push_back(start + offset);
        start += length;
    }
    return places;
}

/// Visits the weights that a file of this `layout` holds, in their order there.
void forEachStored(auto& weights, StoredLayout layout, auto visit)
{
    using Places = std::vector<int>;
    const auto row = [&](auto& numbers, const Places& columns) {
        for (const int column : columns)
            visit(numbers[column]);
    };
    const auto matrix = [&](auto& numbers, const Places& columns) {
        for (auto& each : numbers)
            row(each, columns);
    };
    const auto layer = [&](auto& numbers, const Places& inputs, const Places& outputs) {
        for (const int input : inputs)
            row(numbers.weights[input], outputs);
        row(numbers.biases, outputs);
    };
    const Stretch channels{channelCount, layout.channels};
    const Stretch signals{signalChannelCount, layout.signalChannels};
    const Places embedding = storedPlaces({channels, channels, signals, signals});
    const Places lineUnits = storedPlaces({{lineUnitCount, layout.lineUnits}});
    const Places headUnits = storedPlaces({{headUnitCount, layout.headUnits}});

    matrix(weights.leadingHalves, lineUnits);
    matrix(weights.trailingHalves, lineUnits);
    layer(weights.lines, lineUnits, embedding);
    matrix(weights.traits, embedding);
    layer(weights.first, storedPlaces({channels, channels, signals, signals, {factCount}}), headUnits);
    layer(weights.second, headUnits, headUnits);
    layer(weights.verdicts.value, headUnits, {0});
    layer(weights.policy, headUnits, embedding);
    matrix(weights.nearLastMove, storedPlaces({{nearnessCount}}));
    matrix(weights.nearOwnMove, storedPlaces({{nearnessCount}}));
    if (!layout.hasAllVerdicts)
        return;
    for (auto* verdict : {&weights.verdicts.rise, &weights.verdicts.fall, &weights.verdicts.draw})
        layer(*verdict, headUnits, {0});
}

void appendLittleEndian(std::string& bytes, std::uint64_t number, int length)
{
    for (int index = 0; index < length; ++index)
        bytes += static_cast<char>(number >> 8 * index);
}

std::string withChecksum(std::string bytes)
{
    std::uint64_t checksum = 0;
    for (const unsigned char byte : bytes)
        checksum = scramble(checksum + byte);
    appendLittleEndian(bytes, checksum, checksumLength);
    return bytes;
}

std::int16_t takeNumber(std::string_view& bytes)
{
    if (bytes.size() < sizeof(std::int16_t))
        throw std::invalid_argument("There are too few weights for the sizes that are stated.");
    const auto number = static_cast<unsigned char>(bytes[0]) | static_cast<unsigned char>(bytes[1]) << 8;
    bytes.remove_prefix(sizeof(std::int16_t));
    return static_cast<std::int16_t>(number);
}

StoredLayout takeSizes(std::string_view& bytes)
{
    StoredLayout layout;
    for (int* size : {&layout.channels, &layout.signalChannels, &layout.lineUnits, &layout.headUnits}) {
        const int stated = takeNumber(bytes);
        if (stated < 0 || stated > *size)
            throw std::invalid_argument("The network is larger than this version of Wuzi can use.");
        *size = stated;
    }
    return layout;
}

} // namespace

std::string bytesOf(const Weights& weights)
{
    std::string bytes(weightsHeader);
    const auto append = [&](int number) { appendLittleEndian(bytes, number, sizeof(std::int16_t)); };
    const StoredLayout layout;
    for (const int size : {layout.channels, layout.signalChannels, layout.lineUnits, layout.headUnits})
        append(size);
    forEachStored(weights, layout, append);
    return withChecksum(std::move(bytes));
}

std::unique_ptr<Weights> parseWeights(std::string_view bytes)
{
    if (!bytes.starts_with(weightsHeader) && !bytes.starts_with(firstHeader))
        throw std::invalid_argument("These are not weights of format 1 or 3.");
    std::string_view rest = bytes.substr(0, bytes.size() - checksumLength);
    if (withChecksum(std::string(rest)) != bytes || rest.size() < weightsHeader.size())
        throw std::invalid_argument("The weights are damaged: their length or checksum is wrong.");
    rest.remove_prefix(weightsHeader.size());

    const StoredLayout layout = bytes.starts_with(firstHeader) ? firstLayout : takeSizes(rest);
    auto weights = std::make_unique<Weights>();
    forEachStored(*weights, layout, [&](std::int16_t& weight) {
        weight = takeNumber(rest);
        if (std::abs(weight) > maxWeight * weightScale)
            throw std::invalid_argument("A weight is out of range.");
    });
    if (!rest.empty())
        throw std::invalid_argument("There are too many weights for the sizes that are stated.");
    return weights;
}

std::unique_ptr<Weights> readWeights(const std::filesystem::path& file)
{
    const std::ifstream in(file, std::ios::binary);
    if (!in)
        throw std::runtime_error("Cannot read " + file.string());
    return parseWeights((std::ostringstream() << in.rdbuf()).view());
}

} // namespace wuzi::engine
