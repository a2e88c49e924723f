#include "core/engine/search/move_order.h"

#include <algorithm>

namespace wuzi::engine {

MoveOrder::MoveOrder(const FastBoard& board, Evaluator& evaluator, const Tuning& tuning)
    : m_board(board), m_evaluator(evaluator), m_tuning(tuning)
{
    for (auto& replies : m_replies)
        replies.fill(noCell);
    m_killers.fill(noCell);
}

void MoveOrder::rank(const CellSet& cells, MoveList& list) const
{
    const auto& history = m_history[m_board.toMove()];
    const Cell killer = m_killers[m_board.ply()];
    const Cell reply = m_replies[m_board.toMove()][m_board.recentMove(0)];
    std::array<Cell, maxBoardSize * maxBoardSize> listed;
    std::array<int, listed.size()> promises;
    std::size_t count = 0;
    for (const Cell cell : cells)
        listed[count++] = cell;
    m_evaluator.promises(std::span(listed).first(count), promises.data());
    for (std::size_t index = 0; index < count; ++index) {
        const Cell cell = listed[index];
        list.add(cell, promises[index] + history[cell] * m_tuning.historyWeight / maxHistory +
                           (cell == killer ? m_tuning.killerBonus : 0) +
                           (cell == reply ? m_tuning.replyBonus : 0));
    }
}

void MoveOrder::reward(Cell best, std::span<const Cell> failed, Depth depth)
{
    auto& history = m_history[m_board.toMove()];
    const int step = std::min(depth * 3 + 16, maxHistory / 4);
    history[best] += step - history[best] * step / maxHistory;
    for (const Cell cell : failed)
        history[cell] -= step + history[cell] * step / maxHistory;
    m_killers[m_board.ply()] = best;
    m_replies[m_board.toMove()][m_board.recentMove(0)] = best;
}

} // namespace wuzi::engine
