#pragma once

#include "core/engine/search/four_search.h"
#include "core/engine/solve/zone.h"

namespace wuzi::engine {

/// Wins by fours, as the leaves of a proof. The winner is to move, and each call leaves the board as it was.
class FourLines {
public:
    struct Win {
        /// The last cannot be stopped. There are none if a five stands.
        std::vector<Point> fours;
        Zone zone;
    };

    FourLines(FastBoard& board, Budget& budget) : m_board(board), m_search(board, budget) {}

    /// Empty unless `fours`, or the first of them, win here.
    std::optional<Win> follow(std::span<const Point> fours);
    /// A quick look, which misses some.
    std::optional<Win> find();

private:
    /// How many of `fours` it takes; 0 if they fail. `zone` may be null.
    std::size_t lengthOf(std::span<const Point> fours, Zone* zone, Cell block);
    Cell nextFour();
    CellSet fivesOf(Side side) const;

    FastBoard& m_board;
    FourSearch m_search;
};

/// The points that the stone which the side to move is about to put on `cell` depends on.
Zone zoneOfMove(const FastBoard& board, Cell cell);

} // namespace wuzi::engine
