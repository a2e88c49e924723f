#include "core/engine/search/move_order.h"

#include "core/engine/search/doublings.h"

#include <algorithm>
#include <limits>

namespace wuzi::engine {
namespace {

constexpr int mostCells = maxBoardSize * maxBoardSize;
/// A bonus is seldom larger.
constexpr int usualBonus = 3 * promiseScale / 2;
/// Of the moves that beat the window, 99 in 100 are this lively for both sides together.
constexpr int leastLiveliness = 4;
/// From this depth on, a node is worth ranking the rest too.
constexpr Depth thoroughDepth = 6 * onePly;
/// With fewer lively cells than this, the best move may well be a dull one.
constexpr std::size_t enoughLivelyCells = 12;

/// How much a stone does for its side, by the index of its pattern.
const std::array<std::uint8_t, Pattern::count>& livelinessOfPatterns()
{
    static const auto table = [] {
        constexpr std::array<int, shapeCount> ofShape{0, 0, 0, 0, 1, 2, 2, 2, 3, 8, 8, 8, 8, 8};
        std::array<std::uint8_t, Pattern::count> sums{};
        for (int index = 0; index < Pattern::count; ++index) {
            for (const Shape shape : patternShapes()[index])
                sums[index] += ofShape[static_cast<int>(shape)];
        }
        return sums;
    }();
    return table;
}

using CellList = std::array<Cell, mostCells>;

constexpr auto anyCell = [](Cell) { return true; };

/// Which cells are wanted is too hard to predict for a branch, so each is written and then kept or not.
std::span<Cell> listIn(CellList& list, const CellSet& cells, auto isWanted)
{
    std::size_t count = 0;
    for (const Cell cell : cells) {
        list[count] = cell;
        count += isWanted(cell) ? 1 : 0;
    }
    return std::span(list).first(count);
}

} // namespace

MoveOrder::MoveOrder(const FastBoard& board, Evaluator& evaluator, const MoveHistory& history,
                     const Tuning& tuning)
    : m_board(board), m_evaluator(evaluator), m_history(history), m_tuning(tuning)
{
}

void MoveOrder::rank(const CellSet& cells, MoveList& list) const
{
    CellList listed;
    rank(listIn(listed, cells, anyCell), std::numeric_limits<int>::max(), list);
}

void MoveOrder::rankLikely(const CellSet& cells, Depth depth, int mostRarity, MoveList& list) const
{
    CellList listed;
    std::span<Cell> lively;
    if (depth < thoroughDepth) {
        const auto& liveliness = livelinessOfPatterns();
        lively = listIn(listed, cells, [&](Cell cell) {
            return liveliness[m_board.pattern(cell, BlackSide).index()] +
                       liveliness[m_board.pattern(cell, WhiteSide).index()] >=
                   leastLiveliness;
        });
    }
    rank(lively.size() >= enoughLivelyCells ? lively : listIn(listed, cells, anyCell),
         mostRarity + usualBonus, list);
}

void MoveOrder::rank(std::span<Cell> cells, int mostShortfall, MoveList& list) const
{
    if (cells.empty())
        return;
    std::array<int, mostCells> promises;
    m_evaluator.promises(cells, promises.data());
    int top = promises[0];
    for (const int promise : std::span(promises).first(cells.size()))
        top = std::max(top, promise);

    std::size_t count = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[count] = cells[index];
        promises[count] = promises[index] - top;
        count += -promises[count] <= mostShortfall ? 1 : 0;
    }
    // The odds of all, over those of the first, turn a shortfall into the logarithm of a chance.
    constexpr int oddsOfTop = 1 << 10;
    int odds = 0;
    for (const int promise : std::span(promises).first(count))
        odds += halved(oddsOfTop, -promise * 16 / promisePerDoubling);
    const int rivalry = (log2Times16(odds) - log2Times16(oddsOfTop)) * promisePerDoubling / 16;

    const MoveHistory::Keys keys = MoveHistory::keysOf(m_board);
    for (std::size_t index = 0; index < count; ++index) {
        const Cell cell = cells[index];
        const Threat made = m_board.threat(cell, m_board.toMove());
        list.add(cell, promises[index] - rivalry +
                           m_history.bonus(m_board, keys, cell) * m_tuning.historyWeight / 100 +
                           (makesThree(made) ? m_tuning.threeBonus : 0));
    }
}

} // namespace wuzi::engine
