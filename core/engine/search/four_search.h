#pragma once

#include "core/engine/board/fast_board.h"
#include "core/engine/search/budget.h"

namespace wuzi::engine {

/// The quick search for continuous fours at the leaves. Each four must build on the one before, so it misses
/// some wins, but those that it finds are sound.
class FourSearch {
public:
    struct Win {
        /// 0 if none was found.
        int plies = 0;
        Cell move = noCell;
    };

    FourSearch(FastBoard& board, Budget& budget) : m_board(board), m_budget(budget) {}

    /// For the side to move, when neither side has a four. It tries at most `maxFours`.
    Win find(int maxFours)
    {
        m_foursLeft = maxFours;
        return m_board.hasFours(m_board.toMove()) ? attack(noCell) : Win{};
    }

private:
    Win attack(Cell previous);
    bool leadsOn(Cell four) const;
    bool isWorthTrying(Cell cell, Cell previous) const;
    int pliesAfterFour(Cell four);
    int pliesAfterBlock(Cell four);

    FastBoard& m_board;
    Budget& m_budget;
    int m_foursLeft = 0;
};

} // namespace wuzi::engine
