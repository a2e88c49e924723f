#pragma once

#include "core/engine/board/fast_board.h"
#include "core/engine/search/value.h"

#include <algorithm>

namespace wuzi::engine {

/// How far the static value has been off after each move. A tactic that the network overlooks in one position
/// is usually there in its neighbours too.
class CorrectionHistory {
public:
    explicit CorrectionHistory(const FastBoard& board) : m_board(board) {}

    Value meanError() const { return m_errors[m_board.toMove()][m_board.recentMove(0)] / scale; }

    /// A search of `depth` found `error` more than the static value.
    void learn(Value error, Depth depth)
    {
        int& mean = m_errors[m_board.toMove()][m_board.recentMove(0)];
        mean +=
            (std::clamp(error, -maxError, maxError) * scale - mean) * std::min(depth, memory / 8) / memory;
    }

private:
    static constexpr int scale = 64;
    static constexpr Value maxError = 300;
    /// The depths of the searches that a mean rests on add up to about this.
    static constexpr Depth memory = 48 * onePly;

    const FastBoard& m_board;
    std::array<std::array<int, cellCount>, 2> m_errors{};
};

} // namespace wuzi::engine
