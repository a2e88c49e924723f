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
            for (int unit = 0; unit < unitCount && pair >= firstTellingPair; ++unit) {
                worth[index].units[unit] += fittedWeights[weight::ofInput(input::moverPairs + pair, unit)];
                worth[index].units[unitCount + unit] +=
                    fittedWeights[weight::ofInput(input::waiterPairs + pair, unit)];
            }
            for (int situation = 0; situation < situationCount; ++situation) {
                cues[situation].attack[index] +=
                    fittedWeights[weight::ofCue(situation, cue::attackPairs + pair)];
                cues[situation].defence[index] +=
                    fittedWeights[weight::ofCue(situation, cue::defencePairs + pair)];
            }
        }
    }
    for (int situation = 0; situation < situationCount; ++situation) {
        const std::int16_t* weights = &fittedWeights[weight::ofCue(situation, 0)];
        CueTables& table = cues[situation];
        table.nearLastMove.fill(weights[cue::nearLastMove]);
        table.nearOwnMove.fill(weights[cue::nearOwnMove]);
        for (int rows = 1 - maxReach; rows < maxReach; ++rows) {
            for (int columns = 1 - maxReach; columns < maxReach; ++columns) {
                const int index = cellCount + cellOf({columns, rows});
                table.nearLastMove[index] = weights[cue::nearLastMove + nearnessOf(columns, rows)];
                table.nearOwnMove[index] = weights[cue::nearOwnMove + nearnessOf(columns, rows)];
            }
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
            for (int lane = 0; lane < 2 * unitCount; ++lane)
                m_totals[0][side].units[lane] += worth.units[lane];
        }
    }
}

// The loops over units are plain so that the compiler turns them into vector instructions. With the loop over
// sides outermost, g++ 12 no longer does, and the search runs at half the speed.

void Evaluator::afterPlay()
{
    ++m_top;
    std::array<Worth, 2>& totals = m_totals[m_top] = m_totals[m_top - 1];
    for (const FastBoard::Change& change : m_board.lastChanges()) {
        for (const Side side : bothSides) {
            const Worth& was = m_tables.worth[change.before.patterns[side].index()];
            const Worth& is = m_tables.worth[m_board.pattern(change.cell, side).index()];
            Worth total = totals[side];
            for (int lane = 0; lane < 2 * unitCount; ++lane)
                total.units[lane] += is.units[lane] - was.units[lane];
            totals[side] = total;
        }
    }
}

int Evaluator::value() const
{
    const Side mover = m_board.toMove();
    std::array<std::int16_t, unitCount> units{};
    const auto add = [&](const std::int16_t* addends) {
        for (int unit = 0; unit < unitCount; ++unit)
            units[unit] += addends[unit];
    };
    const auto addInput = [&](int index) { add(&fittedWeights[weight::ofInput(index, 0)]); };
    add(m_totals[m_top][mover].units.data());
    add(m_totals[m_top][other(mover)].units.data() + unitCount);
    for (const Threat threat : countedThreats) {
        addInput(input::moverThreats + threatSlot(threat, m_board.count(mover, threat)));
        addInput(input::waiterThreats + threatSlot(threat, m_board.count(other(mover), threat)));
    }

    int total = std::min<int>(units[0], 0) * fittedWeights[weight::ofUnit(0)];
    for (int unit = 0; unit < unitCount; ++unit)
        total += std::max<std::int16_t>(units[unit], 0) * fittedWeights[weight::ofUnit(unit)];
    return total / (unitScale * outputScale);
}

} // namespace wuzi::engine
