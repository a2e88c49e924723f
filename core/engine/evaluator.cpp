#include "core/engine/evaluator.h"

#include <algorithm>

namespace wuzi::engine {

std::array<int, 6> shapePairsOf(const ShapeSet& shapes)
{
    const auto pair = [&](int first, int second) {
        const int high = static_cast<int>(shapes[second]);
        return high * (high + 1) / 2 + static_cast<int>(shapes[first]);
    };
    return {pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)};
}

int nearnessOf(int columns, int rows)
{
    const int longer = std::max(std::abs(columns), std::abs(rows));
    const int shorter = std::min(std::abs(columns), std::abs(rows));
    return longer < maxReach ? longer * (longer + 1) / 2 + shorter : 0;
}

Evaluator::Tables::Tables()
{
    for (int index = 1; index < Pattern::count; ++index) {
        for (const int pair : shapePairsOf(patternShapes()[index])) {
            worth[index].toMover += fittedWeights[weight::moverPairs + pair];
            worth[index].toWaiter += fittedWeights[weight::waiterPairs + pair];
            attack[index] += fittedWeights[weight::attackPairs + pair];
            defence[index] += fittedWeights[weight::defencePairs + pair];
        }
    }
    for (int rows = 1 - maxReach; rows < maxReach; ++rows) {
        for (int columns = 1 - maxReach; columns < maxReach; ++columns) {
            const int index = cellCount + cellOf({columns, rows});
            nearLastMove[index] = fittedWeights[weight::nearLastMove + nearnessOf(columns, rows)];
            nearOwnMove[index] = fittedWeights[weight::nearOwnMove + nearnessOf(columns, rows)];
        }
    }
}

const Evaluator::Tables& Evaluator::tables()
{
    static const Tables built;
    return built;
}

Evaluator::Evaluator(const FastBoard& board)
    : m_board(board), m_tables(tables()), m_totals(2 * board.vacancyCount() + 2)
{
    for (const Cell cell : board.vacancies()) {
        for (const Side side : bothSides) {
            const Worth& worth = m_tables.worth[board.pattern(cell, side).index()];
            m_totals[0][side].toMover += worth.toMover;
            m_totals[0][side].toWaiter += worth.toWaiter;
        }
    }
}

void Evaluator::afterPlay()
{
    std::array<Worth, 2> totals = m_totals[m_top];
    for (const FastBoard::Change& change : m_board.lastChanges()) {
        for (const Side side : bothSides) {
            const Worth& was = m_tables.worth[change.before.patterns[side].index()];
            const Worth& is = m_tables.worth[m_board.pattern(change.cell, side).index()];
            totals[side].toMover += is.toMover - was.toMover;
            totals[side].toWaiter += is.toWaiter - was.toWaiter;
        }
    }
    m_totals[++m_top] = totals;
}

int Evaluator::value() const
{
    const Side mover = m_board.toMove();
    int total = m_totals[m_top][mover].toMover + m_totals[m_top][other(mover)].toWaiter;
    for (const Threat threat : countedThreats) {
        total += fittedWeights[weight::moverThreats + threatSlot(threat, m_board.count(mover, threat))] +
                 fittedWeights[weight::waiterThreats + threatSlot(threat, m_board.count(other(mover), threat))];
    }
    return total / valueScale;
}

} // namespace wuzi::engine
