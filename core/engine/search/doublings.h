#pragma once

#include <algorithm>
#include <bit>

/// Logarithms and powers of two, by straight lines between the whole ones. They are integers, so that a
/// search is the same on every machine.
namespace wuzi::engine {

constexpr int log2Times16(unsigned number)
{
    const int whole = std::bit_width(number | 1) - 1;
    return 16 * whole + static_cast<int>(number << 4 >> whole & 15);
}

/// `number`, halved once for every 16 of `sixteenths`, which is not negative.
constexpr int halved(int number, int sixteenths)
{
    return number * (32 - (sixteenths & 15)) / 32 >> std::min(sixteenths >> 4, 30);
}

} // namespace wuzi::engine
