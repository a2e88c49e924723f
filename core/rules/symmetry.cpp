#include "core/rules/symmetry.h"

#include <algorithm>

namespace wuzi {

Point transformed(Point point, Symmetry symmetry, int boardSize)
{
    const auto [column, row] = point;
    const int last = boardSize - 1;
    switch (symmetry) {
    case Symmetry::Identity: break;
    case Symmetry::RotateClockwise: return {row, last - column};
    case Symmetry::RotateHalf: return {last - column, last - row};
    case Symmetry::RotateAnticlockwise: return {last - row, column};
    case Symmetry::MirrorLeftRight: return {last - column, row};
    case Symmetry::MirrorTopBottom: return {column, last - row};
    case Symmetry::MirrorDiagonal: return {row, column};
    case Symmetry::MirrorAntidiagonal: return {last - row, last - column};
    }
    return point;
}

Move transformed(Move move, Symmetry symmetry, int boardSize)
{
    return move.isPass() ? move : Move(transformed(move.point(), symmetry, boardSize));
}

Symmetry inverse(Symmetry symmetry)
{
    switch (symmetry) {
    case Symmetry::RotateClockwise: return Symmetry::RotateAnticlockwise;
    case Symmetry::RotateAnticlockwise: return Symmetry::RotateClockwise;
    default: return symmetry;
    }
}

Symmetry combined(Symmetry first, Symmetry second)
{
    // No two symmetries take this point to the same place.
    constexpr Point probe{0, 1};
    const Point image = transformed(transformed(probe, first, minBoardSize), second, minBoardSize);
    return *std::ranges::find(allSymmetries, image,
                              [&](Symmetry each) { return transformed(probe, each, minBoardSize); });
}

std::vector<Symmetry> symmetriesOnto(const Board& from, const Board& onto)
{
    if (from.size() != onto.size() || from.stoneCount() != onto.stoneCount())
        return {};
    const std::vector<Point> points = from.points();
    std::vector<Symmetry> symmetries;
    for (const Symmetry symmetry : allSymmetries) {
        const auto fits = [&](Point point) {
            return from.at(point) == onto.at(transformed(point, symmetry, from.size()));
        };
        if (std::ranges::all_of(points, fits))
            symmetries.push_back(symmetry);
    }
    return symmetries;
}

} // namespace wuzi
