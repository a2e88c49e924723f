#include "core/database/position_id.h"

namespace wuzi {

PositionId::PositionId(Rule rule, const Board& board, Stone toMove)
    : m_variant{rule, board.size()}, m_stones(board), m_toMove(toMove)
{
}

void PositionId::play(Move move)
{
    if (!move.isPass())
        m_stones.place(move.point(), m_toMove);
    m_toMove = opponent(m_toMove);
}

PositionId PositionId::after(Move move) const
{
    PositionId next = *this;
    next.play(move);
    return next;
}

qint64 PositionId::value() const
{
    // An odd number that spreads a small one over all 64 bits.
    constexpr std::uint64_t spread = 0x9E3779B97F4A7C15;
    const int setting = traitsOf(m_variant.rule).gomocupNumber * 256 + m_variant.size * 2 +
                        (m_toMove == Stone::White ? 1 : 0);
    const std::uint64_t id = m_stones.value() + spread * setting;
    return static_cast<qint64>(id);
}

} // namespace wuzi
