#pragma once

#include "core/engine/fast_board.h"
#include "core/engine/weights.h"

namespace wuzi::engine {

inline Situation situationOn(const FastBoard& board)
{
    const Side waiter = other(board.toMove());
    if (board.count(waiter, Threat::Winning) != 0)
        return FacingThree;
    return board.count(waiter, Threat::FourThree) + board.count(waiter, Threat::DoubleThree) != 0 ? FacingFork
                                                                                                  : Calm;
}

/// Judges positions and moves without searching. The search knows it only by these calls, so another kind of
/// evaluation can take its place.
class Evaluator {
    struct CueTables {
        std::array<std::int16_t, Pattern::count> attack{};
        std::array<std::int16_t, Pattern::count> defence{};
        /// By the difference of two cells, plus cellCount.
        std::array<std::int16_t, 2 * cellCount> nearLastMove{};
        std::array<std::int16_t, 2 * cellCount> nearOwnMove{};
    };

public:
    /// How likely each move of one position is to be the best, up to a constant: see promiseScale.
    class Promises {
    public:
        Promises(const FastBoard& board, const CueTables& tables)
            : m_board(board),
              m_tables(tables),
              m_mover(board.toMove()),
              m_nearLastMove(&tables.nearLastMove[cellCount - board.recentMove(0)]),
              m_nearOwnMove(&tables.nearOwnMove[cellCount - board.recentMove(1)])
        {
        }

        int of(Cell cell) const
        {
            return of(m_board.pattern(cell, m_mover), m_board.pattern(cell, other(m_mover))) +
                   m_nearLastMove[cell] + m_nearOwnMove[cell];
        }
        /// The part that comes from what the move makes and what it takes from the opponent.
        int of(Pattern made, Pattern prevented) const
        {
            return m_tables.attack[made.index()] + m_tables.defence[prevented.index()];
        }

    private:
        const FastBoard& m_board;
        const CueTables& m_tables;
        Side m_mover;
        const std::int16_t* m_nearLastMove;
        const std::int16_t* m_nearOwnMove;
    };

    /// Follows `board`, which must outlive it.
    explicit Evaluator(const FastBoard& board);

    /// To be called after each FastBoard::play() and undo(), except around moves that are not judged.
    void afterPlay();
    void afterUndo() { --m_top; }

    /// In score points, for the side to move.
    int value() const;
    Promises promises(Situation situation) const { return {m_board, m_tables.cues[situation]}; }

private:
    /// What some cells add to each unit: first if their side is the mover, then if it is the waiter.
    struct alignas(64) Worth {
        std::array<std::int16_t, 2 * unitCount> units{};
    };
    struct Tables {
        Tables();

        std::array<Worth, Pattern::count> worth{};
        std::array<CueTables, situationCount> cues{};
    };
    static const Tables& tables();

    const FastBoard& m_board;
    const Tables& m_tables;
    /// The worth of all cells to each side, for each ply.
    std::vector<std::array<Worth, 2>> m_totals;
    int m_top = 0;
};

} // namespace wuzi::engine
