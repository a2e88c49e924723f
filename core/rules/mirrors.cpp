#include "core/rules/mirrors.h"

#include <algorithm>

namespace wuzi {

Mirrors::Mirrors(const Board& board) : m_size(board.size()), m_symmetries(symmetriesOnto(board, board)) {}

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
