#include "core/rules/board_key.h"

#include <random>

namespace wuzi {
namespace {

/// For each point, a number for a black stone and one for a white. The standard fixes this generator's
/// output.
const auto stoneHashes = [] {
    std::array<std::uint64_t, std::size_t{2} * maxBoardSize * maxBoardSize> hashes{};
    std::ranges::generate(hashes, std::mt19937_64());
    return hashes;
}();

} // namespace

BoardKey::BoardKey(const Board& board) : m_board(board.size())
{
    for (const Point point : board.points())
        place(point, board.at(point));
}

void BoardKey::place(Point point, Stone stone)
{
    if (stone == Stone::None || !m_board.isVacant(point))
        return;
    m_board.set(point, stone);
    for (std::size_t turn = 0; turn < allSymmetries.size(); ++turn) {
        const auto [column, row] = transformed(point, allSymmetries[turn], m_board.size());
        m_hashes[turn] += stoneHashes[2 * (row * maxBoardSize + column) + (stone == Stone::White ? 1 : 0)];
    }
}

Symmetry BoardKey::symmetry() const
{
    return allSymmetries[std::ranges::min_element(m_hashes) - m_hashes.begin()];
}

} // namespace wuzi
