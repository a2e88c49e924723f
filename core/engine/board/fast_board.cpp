#include "core/engine/board/fast_board.h"

#include <algorithm>

namespace wuzi::engine {
namespace {

constexpr int maxChangesPerMove = 1 + directionCount * 2 * maxReach;
constexpr int stonesBeforeAnyPass = 3;

/// The neighbourhood of a stone, row by row.
constexpr int neighbourhoodRadius = 3;
constexpr std::array<std::uint32_t, 2 * neighbourhoodRadius + 1> neighbourhoodRows{
    0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001};

/// Moves a pair of shapes from ShapeTable to direction 0 of CellState::shapes.
constexpr std::uint32_t spreadShapes(unsigned both)
{
    return (both | both << 12) & 0x000f000f;
}

constexpr unsigned threatsOf(const FastBoard::CellState& state)
{
    return static_cast<unsigned>(state.patterns[BlackSide].threat()) |
           static_cast<unsigned>(state.patterns[WhiteSide].threat()) << 16;
}

} // namespace

FastBoard::FastBoard(const Position& position)
    : m_rule(position.variant().rule),
      m_size(position.variant().size),
      m_shapeTable(&ShapeTable::of(m_rule)),
      m_patterns{patternTable(hasFouls(BlackSide)).data(), patternTable(false).data()},
      m_toMove(sideOf(position.toMove())),
      m_vacancyCount(m_size * m_size),
      m_lines(m_size)
{
    Frame root;
    root.key = scramble(scramble(m_size) + static_cast<int>(m_rule)) ^ (m_toMove == WhiteSide ? turnKey : 0);
    root.followsPass = position.followsPass();
    if (root.followsPass)
        root.key ^= moveKey(noCell, other(m_toMove));

    for (const Point point : position.board().points()) {
        m_vacancies.insert(cellOf(point));
        if (const Stone colour = position.board().at(point); colour != Stone::None) {
            putStone(root, cellOf(point), sideOf(colour));
            root.key ^= moveKey(cellOf(point), sideOf(colour));
        }
    }
    for (const Cell cell : m_vacancies) {
        std::uint32_t shapes = 0;
        for (int direction = 0; direction < directionCount; ++direction)
            shapes |= spreadShapes(m_shapeTable->view().bothShapes(m_lines.window(cell, direction)))
                      << 4 * direction;
        m_cells[cell] = stateOf(shapes);
        recount(root, cell, {}, m_cells[cell]);
    }

    // There can be a pass before and after every stone.
    m_frames.resize(2 * m_vacancyCount + 2);
    m_frames.front() = root;
    m_changes.resize(m_vacancyCount * maxChangesPerMove + 1);
}

bool FastBoard::mayPass() const
{
    return m_rule == Rule::Renju && m_size * m_size - m_vacancyCount >= stonesBeforeAnyPass;
}

inline FastBoard::CellState FastBoard::stateOf(std::uint32_t shapes) const
{
    return {shapes, {m_patterns[BlackSide][shapes & 0xffff], m_patterns[WhiteSide][shapes >> 16]}};
}

inline void FastBoard::putStone(Frame& frame, Cell cell, Side side)
{
    m_lines.toggle(cell, stoneOf(side));
    m_vacancies.erase(cell);
    --m_vacancyCount;
    const auto [column, row] = pointOf(cell);
    for (int index = 0; index < std::ssize(neighbourhoodRows); ++index) {
        if (const int nearRow = row + index - neighbourhoodRadius; nearRow >= 0 && nearRow < m_size)
            frame.neighbourhood.insertRow(nearRow, neighbourhoodRows[index] << column >> neighbourhoodRadius);
    }
}

inline void FastBoard::recount(Frame& frame, Cell cell, const CellState& before, const CellState& after)
{
    for (const Side side : bothSides) {
        const Threat was = before.patterns[side].threat();
        const Threat is = after.patterns[side].threat();
        --frame.counts[side][static_cast<int>(was)];
        ++frame.counts[side][static_cast<int>(is)];
        frame.fours[side].toggleIf(makesFour(was) != makesFour(is), cell);
        frame.fourCounts[side] += int{makesFour(is)} - int{makesFour(was)};
    }
}

template <int Direction>
inline FastBoard::Change* FastBoard::updateShapes(Cell cell, Change* log)
{
    constexpr std::uint64_t lowBits = 0x5555555555555555;
    const ShapeTable::View table = m_shapeTable->view();
    const std::uint64_t word = m_lines.word(cell, Direction);
    const int place = Lines::placeOf(cell, Direction);
    const Cell lineStart = cell - place * cellSteps[Direction];
    const int reach = m_shapeTable->reach();
    const std::uint64_t inReach = ((std::uint64_t{1} << (4 * reach + 2)) - 1) << windowShift(place - reach);

    for (auto vacant = (~(word | word >> 1) & lowBits & inReach) >> windowShift(0); vacant != 0;
         vacant &= vacant - 1) {
        const int shift = std::countr_zero(vacant);
        const Cell neighbour = lineStart + (shift >> 1) * cellSteps[Direction];
        const CellState before = m_cells[neighbour];
        const std::uint32_t shapes = (before.shapes & ~(spreadShapes(0xff) << 4 * Direction)) |
                                     spreadShapes(table.bothShapes(word >> shift)) << 4 * Direction;
        m_cells[neighbour].shapes = shapes;
        *log = {neighbour, before};
        log += before.shapes != shapes ? 1 : 0;
    }
    return log;
}

inline void FastBoard::updatePatterns(Frame& frame, std::span<const Change> changes)
{
    std::array<const Change*, maxChangesPerMove> newThreats;
    std::size_t count = 0;
    for (const Change& change : changes) {
        CellState& state = m_cells[change.cell];
        const CellState after = stateOf(state.shapes);
        state.patterns = after.patterns;
        newThreats[count] = &change;
        count += threatsOf(after) != threatsOf(change.before) ? 1 : 0;
    }
    for (const Change* change : std::span(newThreats).first(count))
        recount(frame, change->cell, change->before, m_cells[change->cell]);
}

// Which cells change is too hard to predict for a branch. So each step lists, without one, the few cells that
// the next must visit.
void FastBoard::play(Cell cell)
{
    Frame& next = m_frames[m_ply + 1];
    next = frame();
    next.key = keyAfter(cell);
    next.move = cell;
    next.followsPass = cell == noCell;
    if (cell != noCell) {
        putStone(next, cell, m_toMove);
        Change* const first = &m_changes[next.changeCount];
        *first = {cell, m_cells[cell]};
        m_cells[cell].shapes = 0;
        Change* log = updateShapes<0>(cell, first + 1);
        log = updateShapes<1>(cell, log);
        log = updateShapes<2>(cell, log);
        log = updateShapes<3>(cell, log);
        updatePatterns(next, {first, log});
        next.changeCount = log - m_changes.data();
    }
    ++m_ply;
    m_toMove = other(m_toMove);
}

void FastBoard::undo()
{
    for (const Change& change : lastChanges())
        m_cells[change.cell] = change.before;
    m_toMove = other(m_toMove);
    if (const Cell cell = frame().move; cell != noCell) {
        m_lines.toggle(cell, stoneOf(m_toMove));
        m_vacancies.insert(cell);
        ++m_vacancyCount;
    }
    --m_ply;
}

bool FastBoard::isRealDoubleThree(Cell cell) const
{
    Lines scratch = m_lines;
    return isFoulOn(scratch, cell);
}

Threat FastBoard::blackThreatOn(const Lines& lines, Cell cell) const
{
    ShapeCode code = 0;
    for (int direction = 0; direction < directionCount; ++direction)
        code = withShape(code, direction, m_shapeTable->shape(lines.window(cell, direction), BlackSide));
    return patternOf(code, BlackSide).threat();
}

bool FastBoard::isFoulOn(Lines& lines, Cell cell) const
{
    const Threat made = blackThreatOn(lines, cell);
    if (made != Threat::Doubtful && made != Threat::DoubtfulFour)
        return made == Threat::Foul;

    lines.toggle(cell, BlackStone);
    int threes = 0;
    for (int direction = 0; direction < directionCount && threes < 2; ++direction)
        threes += isRealThree(lines, cell, direction) ? 1 : 0;
    lines.toggle(cell, BlackStone);
    return threes >= 2;
}

bool FastBoard::isRealThree(Lines& lines, Cell stone, int direction) const
{
    const Window window = lines.window(stone, direction);
    if (!isOpenThree(m_shapeTable->shape(window, BlackSide)))
        return false;
    return std::ranges::any_of(std::array{-1, 1}, [&](int step) {
        int offset = step;
        while (contentAt(window, offset) == BlackStone)
            offset += step;
        const Cell end = stone + offset * cellSteps[direction];
        return contentAt(window, offset) == Vacant &&
               m_shapeTable->shape(lines.window(end, direction), BlackSide) == Shape::OpenFour &&
               blackThreatOn(lines, end) != Threat::Five && !isFoulOn(lines, end);
    });
}

} // namespace wuzi::engine
