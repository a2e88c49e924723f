#pragma once

#include "core/puzzles/puzzle.h"
#include "tests/support/positions.h"

namespace wuzi::test {

/// i8 is a four-three. White's three allows nothing but fours.
inline Puzzle fourThree()
{
    return {setUp("f8 g8 h8 i9 i10 a1", "e8 g7 h11 e4 f4 g4", Stone::Black), Goal::WinByFours, 3};
}

inline Puzzle openThreeToStop()
{
    return {setUp("h8 i8 j8", "a1 o1", Stone::White), Goal::Defend, 2};
}

} // namespace wuzi::test
