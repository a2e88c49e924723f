#include "core/engine/network/weights.h"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace wuzi::engine {
namespace {

/// The last character is the format version.
constexpr std::string_view weightsHeader = "WUZINET1";
constexpr int checksumLength = 8;

using WeightList = std::array<std::int16_t, parameterCount>;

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

} // namespace

std::string bytesOf(const Weights& weights)
{
    std::string bytes(weightsHeader);
    for (const std::int16_t weight : std::bit_cast<WeightList>(weights))
        appendLittleEndian(bytes, weight, sizeof weight);
    return withChecksum(std::move(bytes));
}

std::unique_ptr<Weights> parseWeights(std::string_view bytes)
{
    if (!bytes.starts_with(weightsHeader))
        throw std::invalid_argument("These are not weights of format 1.");
    const std::string_view checked = bytes.substr(0, weightsHeader.size() + sizeof(Weights));
    if (bytes.size() != weightsHeader.size() + sizeof(Weights) + checksumLength ||
        withChecksum(std::string(checked)) != bytes)
        throw std::invalid_argument("The weights are damaged: their length or checksum is wrong.");

    WeightList list{};
    std::size_t next = weightsHeader.size();
    const auto takeByte = [&] { return static_cast<unsigned char>(bytes[next++]); };
    for (std::int16_t& weight : list) {
        const unsigned low = takeByte();
        weight = static_cast<std::int16_t>(low | takeByte() << 8);
        if (std::abs(weight) > maxWeight * weightScale)
            throw std::invalid_argument("A weight is out of range.");
    }
    return std::make_unique<Weights>(std::bit_cast<Weights>(list));
}

std::unique_ptr<Weights> readWeights(const std::filesystem::path& file)
{
    const std::ifstream in(file, std::ios::binary);
    if (!in)
        throw std::runtime_error("Cannot read " + file.string());
    return parseWeights((std::ostringstream() << in.rdbuf()).view());
}

} // namespace wuzi::engine
