#pragma once

#include <cstdint>

namespace wuzi {

/// What stands on a point; also the colour that moves.
enum class Stone : std::uint8_t { None, Black, White };

constexpr Stone opponent(Stone colour)
{
    return colour == Stone::Black ? Stone::White : Stone::Black;
}

} // namespace wuzi
