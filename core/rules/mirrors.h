#pragma once

#include "core/rules/position.h"
#include "core/rules/symmetry.h"

namespace wuzi {

/// The moves that are mirror images of each other, because the stones are symmetric.
class Mirrors {
public:
    explicit Mirrors(const Board& board);

    /// The image that stands for them all: the highest, and then the one furthest right, as books have it.
    Move representative(Move move) const { return transformed(move, turnFor(move), m_size); }
    /// `move` and its images, each once.
    std::vector<Move> imagesOf(Move move) const;
    /// `line`, turned so that it begins with `first`, which must be an image of its own first move.
    std::vector<Move> beginningWith(Move first, std::vector<Move> line) const;

private:
    Symmetry turnFor(Move move) const;

    int m_size;
    std::vector<Symmetry> m_symmetries;
};

/// The legal points of the side to move, one for each set of mirror images.
std::vector<Point> distinctPoints(const Position& position);

} // namespace wuzi
