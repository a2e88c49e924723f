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

/// A pair of shapes from ShapeTable, times this, has them where shapesMask is.
constexpr std::uint32_t shapesSpread = 0x1001;
/// Direction 0 of CellState::shapes.
constexpr std::uint32_t shapesMask = 0x000f000f;

/// A star is the cells on the four lines through a centre, with a bit for each. A window has a bit to spare
/// for every cell, so two lines interleave in each half of the word.
constexpr int starShift(int direction)
{
    return direction % 2 + direction / 2 * 32;
}

struct StarPoint {
    Cell offset;
    /// shapesSpread and shapesMask, moved to its direction.
    std::uint32_t spread;
    std::uint32_t mask;
    std::uint8_t direction;
    /// Of the cell in its centre's window.
    std::uint8_t shift;
};
constexpr auto starPoints = [] {
    std::array<StarPoint, 64> points{};
    for (std::uint8_t direction = 0; direction < directionCount; ++direction) {
        for (int step = -maxReach; step <= maxReach; ++step) {
            points[starShift(direction) + windowShift(step)] = {
                step * cellSteps[direction], shapesSpread << 4 * direction, shapesMask << 4 * direction,
                direction, static_cast<std::uint8_t>(windowShift(step))};
        }
    }
    return points;
}();

/// A threat on a cell adds the product of their two factors to both halves of Frame::threatKeys.
constexpr auto cellFactors = [] {
    std::array<std::uint16_t, cellCount> factors{};
    for (Cell cell = 0; cell < cellCount; ++cell)
        factors[cell] = static_cast<std::uint16_t>(scramble(cell));
    return factors;
}();
constexpr auto threatFactors = [] {
    std::array<std::uint64_t, threatCount> factors{};
    for (int number = static_cast<int>(Threat::Three); number < threatCount; ++number) {
        const auto threat = static_cast<Threat>(number);
        const bool isFork = threat != Threat::Three && threat != Threat::Four;
        factors[number] = (makesFour(threat) ? 131 : 1) + (isFork ? scramble(number) << 32 : 0);
    }
    return factors;
}();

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
            shapes |=
                (m_shapeTable->view().bothShapes(m_lines.window(cell, direction)) * shapesSpread & shapesMask)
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
        frame.threatKeys[side] +=
            cellFactors[cell] * (threatFactors[static_cast<int>(is)] - threatFactors[static_cast<int>(was)]);
        frame.fours[side].toggleIf(makesFour(was) != makesFour(is), cell);
        frame.fourCounts[side] += int{makesFour(is)} - int{makesFour(was)};
    }
}

// Which cells change is too hard to predict for a branch. So all vacant cells of the four lines get new
// shapes, and then new patterns, while a mask notes the few whose threats must be counted again. Two short
// loops let the processor overlap their look-ups, which a call of stateOf() for each cell would not.
inline void FastBoard::updateStar(Frame& frame, Cell centre)
{
    const ShapeTable::View table = m_shapeTable->view();
    const int reach = m_shapeTable->reach();
    const std::uint64_t inReach = (0x155555 >> 4 * (maxReach - reach)) << windowShift(-reach);
    // Each starts with the window of the first cell of the star.
    std::array<std::uint64_t, directionCount> words;
    std::uint64_t vacant = 0;
    for (int direction = 0; direction < directionCount; ++direction) {
        const Window window = m_lines.window(centre, direction);
        vacant |= (~(window | window >> 1) & inReach) << starShift(direction);
        words[direction] =
            std::rotr(m_lines.word(centre, direction), 2 * (Lines::placeOf(centre, direction) - maxReach));
    }

    Change* const log = &m_changes[frame.changeCount];
    log[0] = {centre, m_cells[centre]};
    m_cells[centre] = {};
    int count = 1;
    for (; vacant != 0; vacant &= vacant - 1) {
        const StarPoint& point = starPoints[std::countr_zero(vacant)];
        const Cell cell = centre + point.offset;
        CellState& state = m_cells[cell];
        Change& change = log[count++];
        change.cell = cell;
        change.before = state;
        const std::uint32_t both = table.bothShapes(words[point.direction] >> point.shift) * point.spread;
        state.shapes ^= (state.shapes ^ both) & point.mask;
    }
    const auto patterns = m_patterns;
    std::uint64_t newThreats = 0;
    for (int index = count - 1; index > 0; --index) {
        CellState& state = m_cells[log[index].cell];
        const Pattern black = patterns[BlackSide][state.shapes & 0xffff];
        const Pattern white = patterns[WhiteSide][state.shapes >> 16];
        const int differences =
            (static_cast<int>(black.threat()) ^ static_cast<int>(state.patterns[BlackSide].threat())) |
            (static_cast<int>(white.threat()) ^ static_cast<int>(state.patterns[WhiteSide].threat()));
        newThreats = 2 * newThreats + (differences != 0 ? 1 : 0);
        state.patterns[BlackSide] = black;
        state.patterns[WhiteSide] = white;
    }
    newThreats = 2 * newThreats + 1;
    frame.changeCount += count;
    for (; newThreats != 0; newThreats &= newThreats - 1) {
        const Change& change = log[std::countr_zero(newThreats)];
        recount(frame, change.cell, change.before, m_cells[change.cell]);
    }
}

void FastBoard::play(Cell cell)
{
    const Frame& last = frame();
    Frame& next = m_frames[m_ply + 1];
    // Assigning the whole frame would compile to a slower block copy.
    next.key = keyAfter(cell);
    next.threatKeys = last.threatKeys;
    next.fours = last.fours;
    next.neighbourhood = last.neighbourhood;
    next.counts = last.counts;
    next.fourCounts = last.fourCounts;
    next.changeCount = last.changeCount;
    next.move = cell;
    next.followsPass = cell == noCell;
    if (cell != noCell) {
        putStone(next, cell, m_toMove);
        updateStar(next, cell);
    }
    ++m_ply;
    m_toMove = other(m_toMove);
}

void FastBoard::undo()
{
    for (const Change& change :
         std::span(m_changes).first(frame().changeCount).subspan(m_frames[m_ply - 1].changeCount))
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
