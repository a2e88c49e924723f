#pragma once

#include "core/rules/board.h"
#include "core/rules/symmetry.h"

#include <algorithm>

namespace wuzi {

/// A hash of the stones that is the same in all eight orientations, and follows a game stone by stone.
class BoardKey {
public:
    explicit BoardKey(const Board& board);

    /// Does nothing on a point that is taken.
    void place(Point point, Stone stone);
    std::uint64_t value() const { return std::ranges::min(m_hashes); }
    /// What turns the board into the orientation that value() stands for.
    Symmetry symmetry() const;

private:
    Board m_board;
    std::array<std::uint64_t, allSymmetries.size()> m_hashes{};
};

} // namespace wuzi
