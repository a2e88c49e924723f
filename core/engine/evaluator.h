#pragma once

#include "core/engine/fast_board.h"
#include "core/engine/weights.h"

namespace wuzi::engine {

/// Judges positions and moves without searching. The search knows it only by these calls, so another kind of
/// evaluation can take its place.
class Evaluator {
public:
    /// Follows `board`, which must outlive it.
    explicit Evaluator(const FastBoard& board);

    /// To be called after each FastBoard::play() and undo(), except around moves that are not judged.
    void afterPlay();
    void afterUndo() { --m_top; }

    /// In score points, for the side to move.
    int value() const;

    /// How likely `cell` is to be the best move, up to a constant: see weight::attackPairs.
    int promise(Cell cell) const
    {
        const Side mover = m_board.toMove();
        return promise(m_board.pattern(cell, mover), m_board.pattern(cell, other(mover))) +
               m_tables.nearLastMove[cellCount + cell - m_board.recentMove(0)] +
               m_tables.nearOwnMove[cellCount + cell - m_board.recentMove(1)];
    }
    /// The part of that which comes from what the move makes and what it takes from the opponent.
    int promise(Pattern made, Pattern prevented) const
    {
        return m_tables.attack[made.index()] + m_tables.defence[prevented.index()];
    }

private:
    struct Worth {
        int toMover = 0;
        int toWaiter = 0;
    };
    struct Tables {
        Tables();

        std::array<Worth, Pattern::count> worth{};
        std::array<std::int16_t, Pattern::count> attack{};
        std::array<std::int16_t, Pattern::count> defence{};
        /// By the difference of two cells, plus cellCount.
        std::array<std::int16_t, 2 * cellCount> nearLastMove{};
        std::array<std::int16_t, 2 * cellCount> nearOwnMove{};
    };
    static const Tables& tables();

    const FastBoard& m_board;
    const Tables& m_tables;
    /// The worth of all cells to each side, for each ply.
    std::vector<std::array<Worth, 2>> m_totals;
    int m_top = 0;
};

} // namespace wuzi::engine
