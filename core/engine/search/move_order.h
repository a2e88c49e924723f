#pragma once

#include "core/engine/network/evaluator.h"
#include "core/engine/search/experience.h"

#include <span>

namespace wuzi::engine {

/// No line of the search is longer.
inline constexpr int maxPly = 128;

/// Of a move far from the stones, and of a pass.
inline constexpr int distantPromise = -10 * promiseScale;

struct RankedMove {
    Cell cell;
    int promise;
};

/// Moves, handed out from the most promising down.
class MoveList {
public:
    void add(Cell cell, int promise) { m_keys[m_count++] = promise * keyStride + cell; }
    int size() const { return m_count; }
    bool hasNext() const { return m_taken < m_count; }

    /// Most nodes take only a few moves, so the list is never sorted as a whole.
    RankedMove takeNext()
    {
        int best = m_keys[m_taken];
        for (int index = m_taken + 1; index < m_count; ++index) {
            const int key = m_keys[index];
            m_keys[index] = key < best ? key : best;
            best = key < best ? best : key;
        }
        ++m_taken;
        return {best & (keyStride - 1), best >> cellBits};
    }

private:
    static constexpr int cellBits = 10;
    static constexpr int keyStride = 1 << cellBits;
    static_assert(cellCount <= keyStride);

    std::array<int, maxBoardSize * maxBoardSize + 1> m_keys;
    int m_count = 0;
    int m_taken = 0;
};

/// Ranks moves by the evaluator's opinion and by how they fared elsewhere in the tree. A promise is then the
/// logarithm of the chance that a move is best, plus its bonus.
class MoveOrder {
public:
    MoveOrder(const FastBoard& board, Evaluator& evaluator, const MoveHistory& history, const Tuning& tuning);

    void rank(const CellSet& cells, MoveList& list) const;
    /// Saves time by leaving out the moves that a bonus would hardly bring within `mostRarity`; and with
    /// little depth left, those that neither build nor block much.
    void rankLikely(const CellSet& cells, Depth depth, int mostRarity, MoveList& list) const;

private:
    /// Leaves out the cells that the evaluator puts more than `mostShortfall` behind its first.
    void rank(std::span<Cell> cells, int mostShortfall, MoveList& list) const;

    const FastBoard& m_board;
    Evaluator& m_evaluator;
    const MoveHistory& m_history;
    const Tuning& m_tuning;
};

} // namespace wuzi::engine
