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

} // namespace wuzi
