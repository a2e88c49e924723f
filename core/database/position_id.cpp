#include "core/database/position_id.h"

#include <algorithm>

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

Mirrors::Mirrors(const Board& board) : m_size(board.size()), m_symmetries(symmetriesOf(board)) {}

std::vector<Move> Mirrors::imagesOf(Move move) const
{
    std::vector<Move> images;
    for (const Symmetry symmetry : m_symmetries) {
        const Move image = transformed(move, symmetry, m_size);
        if (std::ranges::find(images, image) == images.end())
            images.push_back(image);
    }
    return images;
}

std::vector<Move> Mirrors::beginningWith(Move first, std::vector<Move> line) const
{
    const Symmetry turn = *std::ranges::find(
        m_symmetries, first, [&](Symmetry symmetry) { return transformed(line.front(), symmetry, m_size); });
    for (Move& move : line)
        move = transformed(move, turn, m_size);
    return line;
}

Symmetry Mirrors::turnFor(Move move) const
{
    return std::ranges::max(m_symmetries, {}, [&](Symmetry symmetry) {
        const Point image = transformed(move, symmetry, m_size).point();
        return std::pair(image.row, image.column);
    });
}

std::vector<Point> distinctPoints(const Position& position)
{
    const Mirrors mirrors(position.board());
    std::vector<Point> points = position.board().points();
    std::erase_if(points, [&](Point point) {
        return mirrors.representative(point) != Move(point) || position.check(point).has_value();
    });
    return points;
}

} // namespace wuzi
