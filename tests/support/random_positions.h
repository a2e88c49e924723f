#pragma once

#include "core/rules/position.h"

#include <random>

namespace wuzi::test {

/// Legal stones of either colour at random, until so many points are left. The game is not over.
inline Position crowdedPosition(Variant variant, int vacancies, std::mt19937& random)
{
    Position position(variant);
    std::vector<Point> points = position.board().points();
    for (std::size_t index = points.size(); index > 1; --index)
        std::swap(points[index - 1], points[random() % index]);
    for (const Point point : points) {
        Position next = position;
        next.setToMove(random() % 2 == 0 ? Stone::Black : Stone::White);
        next.play(point);
        if (!next.outcome().isOver() && std::ssize(points) - next.board().stoneCount() >= vacancies)
            position = next;
    }
    return position;
}

} // namespace wuzi::test
