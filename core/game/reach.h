#pragma once

#include <cstdint>

namespace wuzi {

/// How far a person sees. Settings hold these numbers.
enum class Reach : std::uint8_t { Beginner, Improver, Club };

/// The most moves of the winner, the five included, in a win that such a person can be asked to see.
constexpr int movesInSight(Reach reach)
{
    switch (reach) {
    case Reach::Beginner: return 4;
    case Reach::Improver: return 7;
    case Reach::Club: break;
    }
    return 10;
}

} // namespace wuzi
