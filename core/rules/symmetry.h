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
/// What `first` and then `second` come to.
Symmetry combined(Symmetry first, Symmetry second);
/// The symmetries that turn the stones of `from` into those of `onto`, in the order of allSymmetries.
std::vector<Symmetry> symmetriesOnto(const Board& from, const Board& onto);

} // namespace wuzi
