#pragma once

#include "core/rules/move.h"
#include "core/rules/variant.h"

#include <cstdint>

namespace wuzi {

// How moves lie in the database's blobs.

/// Points come first, row by row. All codes fit nine bits.
inline constexpr std::uint16_t passCode = maxBoardSize * maxBoardSize;

constexpr std::uint16_t codeOf(Move move)
{
    return move.isPass() ? passCode : move.point().row * maxBoardSize + move.point().column;
}

constexpr Move moveCoded(int code)
{
    return code >= passCode ? Move::pass() : Move(Point{code % maxBoardSize, code / maxBoardSize});
}

} // namespace wuzi
