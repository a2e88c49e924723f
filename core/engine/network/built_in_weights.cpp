#include "core/engine/network/weights.h"

#include <charconv>

namespace wuzi::engine {

std::string builtInWeights()
{
    static constexpr std::array hexadecimalParts{
#include "network_bytes.inc"
    };
    std::string bytes;
    for (const std::string_view digits : hexadecimalParts) {
        for (std::size_t at = 0; at < digits.size(); at += 2) {
            unsigned char byte = 0;
            std::from_chars(digits.data() + at, digits.data() + at + 2, byte, 16);
            bytes += static_cast<char>(byte);
        }
    }
    return bytes;
}

} // namespace wuzi::engine
