#pragma once

#include "core/rules/board_key.h"
#include "core/rules/position.h"

#include <QtGlobal>

namespace wuzi {

/// What the database knows a position by: the rule, the size, the side to move, and the stones in whatever
/// order and orientation. Files hold these numbers, so they must never change.
class PositionId {
public:
    PositionId(Rule rule, const Board& board, Stone toMove);
    explicit PositionId(const Position& position)
        : PositionId(position.variant().rule, position.board(), position.toMove())
    {
    }

    void setToMove(Stone colour) { m_toMove = colour; }
    void play(Move move);
    PositionId after(Move move) const;

    qint64 value() const;
    /// Between the position's own orientation and the one that its moves are stored in.
    Move toStored(Move move) const { return transformed(move, m_stones.symmetry(), m_variant.size); }
    Move fromStored(Move move) const
    {
        return transformed(move, inverse(m_stones.symmetry()), m_variant.size);
    }

private:
    Variant m_variant;
    BoardKey m_stones;
    Stone m_toMove;
};

/// The moves that are mirror images of each other, because the stones are symmetric.
class Mirrors {
public:
    explicit Mirrors(const Board& board);

    /// The one that stands for them all: the highest, and then the one furthest right, as books have it.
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
