#pragma once

#include "core/engine/score.h"

namespace wuzi::engine {

/// Score::points() as a plain number, for the arithmetic of the search. Distances count from the root.
using Value = int;

constexpr Value winAt(int ply)
{
    return Score::winIn(ply).points();
}

constexpr Value lossAt(int ply)
{
    return -winAt(ply);
}

inline constexpr Value infinite = winAt(0) + 1;
/// Every reply that was tried loses, but not all were tried.
inline constexpr Value likelyWin = Score::maxEstimate;
inline constexpr Value maxStaticValue = 4000;
/// Before noise and corrections are added.
inline constexpr Value maxJudgedValue = 1400;

constexpr bool isWin(Value value)
{
    return value > likelyWin;
}

constexpr bool isLoss(Value value)
{
    return value < -likelyWin;
}

constexpr Score scoreOf(Value value)
{
    if (isWin(value))
        return Score::winIn(winAt(0) - value);
    return isLoss(value) ? Score::lossIn(winAt(0) + value) : Score::estimate(value);
}

/// Depth is counted in fractions of a ply.
using Depth = int;
inline constexpr Depth onePly = 16;

} // namespace wuzi::engine
