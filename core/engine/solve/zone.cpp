#include "core/engine/solve/zone.h"

#include "core/rules/five.h"

namespace wuzi::engine {
namespace {

constexpr std::uint64_t lowBits = 0x5555555555555555;

/// Adds the rows of five that begin from `first` to `last` points after `cell`.
void addRows(Zone& zone, const FastBoard& board, Side winner, Cell cell, int direction, int first, int last,
             int tooMany)
{
    // A wall has both bits set, so it counts as a stone of either side.
    const std::uint64_t word = board.lines().word(cell, direction);
    const std::uint64_t closed = word >> static_cast<int>(winner) & lowBits;
    const std::uint64_t losers = word >> static_cast<int>(other(winner)) & lowBits & ~closed;
    if (std::popcount(losers) < tooMany - Zone::levels)
        return;
    constexpr std::uint64_t row = (1U << 2 * fiveLength) - 1;
    const int place = Lines::placeOf(cell, direction);
    std::array<std::uint32_t, Zone::levels> places{};
    for (int start = place + first; start <= place + last; ++start) {
        const int spare = tooMany - 1 - std::popcount(losers >> windowShift(start) & row);
        if ((closed >> windowShift(start) & row) == 0 && spare < Zone::levels)
            places[std::max(spare, 0)] |= ((1U << fiveLength) - 1) << start;
    }
    for (std::uint32_t bits = 0, level = 0; level < Zone::levels; ++level) {
        bits |= places[level];
        for (std::uint32_t left = bits; left != 0; left &= left - 1)
            zone.cells[level].insert(cell + (std::countr_zero(left) - place) * cellSteps[direction]);
    }
}

} // namespace

Zone Zone::everything()
{
    CellSet all;
    for (int row = 0; row < maxBoardSize; ++row)
        all.insertRow(row, (1U << maxBoardSize) - 1);
    return {{all, all, all}};
}

Zone Zone::ofRows(const FastBoard& board, Side winner, int tooMany)
{
    Zone zone;
    const int last = board.size() - 1;
    const auto addLine = [&](Point start, int direction, int length) {
        addRows(zone, board, winner, cellOf(start), direction, 0, length - fiveLength, tooMany);
    };
    for (int index = 0; index <= last; ++index) {
        addLine({0, index}, 0, board.size());
        addLine({index, 0}, 1, board.size());
        addLine({0, index}, 2, board.size() - index);
        addLine({0, index}, 3, index + 1);
        if (index > 0) {
            addLine({index, 0}, 2, board.size() - index);
            addLine({index, last}, 3, board.size() - index);
        }
    }
    return zone;
}

void Zone::addRowsThrough(const FastBoard& board, Side winner, Cell cell)
{
    for (int direction = 0; direction < directionCount; ++direction)
        addRows(*this, board, winner, cell, direction, 1 - fiveLength, 0, fiveLength - 1);
}

void Zone::insert(const CellSet& more)
{
    add({{more, more, more}});
}

void Zone::insert(Cell cell)
{
    for (CellSet& level : cells)
        level.insert(cell);
}

void Zone::add(const Zone& other)
{
    for (int level = 0; level < levels; ++level)
        cells[level] = cells[level] | other.cells[level];
}

Zone Zone::afterFarStone() const
{
    static const CellSet all = everything().cells.front();
    return {{cells[1], cells[2], all}};
}

} // namespace wuzi::engine
