#pragma once

#include "core/rules/board.h"
#include "core/rules/move.h"

#include <array>
#include <cstdint>
#include <vector>

namespace wuzi {

/// The eight ways to turn or mirror a square board.
enum class Symmetry : std::uint8_t {
    Identity,
    RotateClockwise,
    RotateHalf,
    RotateAnticlockwise,
    MirrorLeftRight,
    MirrorTopBottom,
    MirrorDiagonal,
    MirrorAntidiagonal
};

inline constexpr std::array allSymmetries{Symmetry::Identity,        Symmetry::RotateClockwise,
                                          Symmetry::RotateHalf,      Symmetry::RotateAnticlockwise,
                                          Symmetry::MirrorLeftRight, Symmetry::MirrorTopBottom,
                                          Symmetry::MirrorDiagonal,  Symmetry::MirrorAntidiagonal};

Point transformed(Point point, Symmetry symmetry, int boardSize);
Move transformed(Move move, Symmetry symmetry, int boardSize);
Symmetry inverse(Symmetry symmetry);
/// Those that leave the stones as they are. The identity comes first.
std::vector<Symmetry> symmetriesOf(const Board& board);

} // namespace wuzi
