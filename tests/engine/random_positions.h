#pragma once

#include "core/rules/position.h"

#include <random>

namespace wuzi::test {

inline std::vector<Point> legalPoints(const Position& position)
{
    std::vector<Point> points = position.board().points();
    std::erase_if(points, [&](Point point) { return position.check(point).has_value(); });
    return points;
}

/// An unfinished set-up position whose stones crowd into one square, which may touch the edges.
/// Black gets more of them in Renju, so that fouls are common.
inline Position crowdedPosition(Variant variant, int stones, std::mt19937& random)
{
    const unsigned span = std::min(variant.size, 8);
    const Point corner{static_cast<int>(random() % (variant.size - span + 1)),
                       static_cast<int>(random() % (variant.size - span + 1))};
    Position position(variant);
    for (int count = 0; count < stones; ++count) {
        const Point point =
            corner + Direction{static_cast<int>(random() % span), static_cast<int>(random() % span)};
        Position next = position;
        next.setToMove(random() % 10 < (variant.rule == Rule::Renju ? 6U : 5U) ? Stone::Black : Stone::White);
        next.play(point);
        if (!next.outcome().isOver())
            position = next;
    }
    position.setToMove(random() % 2 == 0 ? Stone::Black : Stone::White);
    return position;
}

} // namespace wuzi::test
