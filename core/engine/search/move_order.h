#pragma once

#include "core/engine/network/evaluator.h"
#include "core/engine/search/tuning.h"
#include "core/engine/search/value.h"

#include <span>

namespace wuzi::engine {

/// No line of the search is longer.
inline constexpr int maxPly = 128;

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

/// Ranks moves by the evaluator's opinion and by how they fared elsewhere in the tree.
class MoveOrder {
public:
    MoveOrder(const FastBoard& board, Evaluator& evaluator, const Tuning& tuning);

    void rank(const CellSet& cells, MoveList& list) const;
    /// `best` refuted the last move, after the `failed` ones did not.
    void reward(Cell best, std::span<const Cell> failed, Depth depth);

private:
    static constexpr int maxHistory = 1 << 12;

    const FastBoard& m_board;
    Evaluator& m_evaluator;
    const Tuning& m_tuning;
    std::array<std::array<std::int16_t, cellCount>, 2> m_history{};
    /// By side and the opponent's last move.
    std::array<std::array<std::int16_t, cellCount>, 2> m_replies{};
    std::array<Cell, maxPly> m_killers{};
};

} // namespace wuzi::engine
