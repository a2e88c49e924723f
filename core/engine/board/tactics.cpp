#include "core/engine/board/tactics.h"

namespace wuzi::engine {
namespace {

/// The cells that spoil the one threat on `cell`: the cell itself, and some on the lines of its fours.
CellSet spoilersOf(const FastBoard& board, Cell cell, Threat threat)
{
    const Side defender = board.toMove();
    const Side attacker = other(defender);
    const ShapeTable& table = board.shapeTable();
    const ShapeCode code = board.shapes(cell, attacker);

    CellSet spoilers;
    spoilers.insert(cell);
    for (int direction = 0; direction < directionCount; ++direction) {
        if (shapeIn(code, direction) < Shape::Four)
            continue;
        const Window window = board.lines().window(cell, direction);
        for (int offset = -table.reach(); offset <= table.reach(); ++offset) {
            if (contentAt(window, offset) != Vacant)
                continue;
            const Shape left = table.shape(withStone(window, offset, defender), attacker);
            if (board.patternOf(withShape(code, direction, left), attacker).threat() < threat)
                spoilers.insert(cell + offset * cellSteps[direction]);
        }
    }
    return spoilers;
}

/// Whether `holds` for a point that would complete White's four on `cell`.
bool anyBlockOf(const FastBoard& board, Cell cell, const auto& holds)
{
    for (int direction = 0; direction < directionCount; ++direction) {
        if (shapeIn(board.shapes(cell, WhiteSide), direction) != Shape::Four)
            continue;
        const Window window = board.lines().window(cell, direction);
        for (int offset = 1 - maxReach; offset < maxReach; ++offset) {
            if (contentAt(window, offset) == Vacant &&
                board.shapeTable().shape(withStone(window, offset, WhiteSide), WhiteSide) == Shape::Five &&
                holds(cell + offset * cellSteps[direction]))
                return true;
        }
    }
    return false;
}

/// A blocked three is a threat if its four would be a second one, or would have a forbidden block.
bool mayThreatenWithBlockedThree(const FastBoard& board, Cell cell)
{
    const Side mover = board.toMove();
    for (int direction = 0; direction < directionCount; ++direction) {
        if (shapeIn(board.shapes(cell, mover), direction) != Shape::BlockedThree)
            continue;
        if (canSetTraps(board, mover))
            return true;
        for (const Cell four : board.fours(mover)) {
            if (!board.hasFouls(mover) && sharedDirection(cell, four) == direction)
                return true;
        }
    }
    return false;
}

} // namespace

Cell findThreat(const FastBoard& board, Side side, Threat threat)
{
    for (const Cell cell : board.fours(side)) {
        if (board.threat(cell, side) == threat)
            return cell;
    }
    return noCell;
}

CellSet defencesAgainst(const FastBoard& board, Threat threat)
{
    const Side attacker = other(board.toMove());
    // Only in Caro can a five be stopped from a distance, by enclosing it.
    if (threat == Threat::Five && board.rule() != Rule::Caro && board.rule() != Rule::Caro5) {
        CellSet block;
        if (board.count(attacker, threat) == 1)
            block.insert(findThreat(board, attacker, threat));
        return block;
    }

    CellSet defences = board.vacancies();
    for (const Cell cell : board.fours(attacker)) {
        if (board.threat(cell, attacker) == threat)
            defences = defences & spoilersOf(board, cell, threat);
    }
    return defences;
}

CellSet sensibleMoves(const FastBoard& board, Pressure pressure)
{
    switch (pressure) {
    case Pressure::Four: return defencesAgainst(board, Threat::Five);
    case Pressure::Three: return defencesAgainst(board, Threat::Winning) | board.fours(board.toMove());
    case Pressure::None: break;
    }
    return board.candidates();
}

Cell obviousMove(const FastBoard& board)
{
    const Side mover = board.toMove();
    if (pliesToPlainWin(board) != 0) {
        for (const Threat threat : {Threat::Five, Threat::Winning, Threat::FourThree}) {
            if (board.count(mover, threat) != 0)
                return findThreat(board, mover, threat);
        }
        for (const Cell cell : board.vacancies()) {
            if (board.threat(cell, mover) == Threat::DoubleThree)
                return cell;
        }
    }
    if (pressureOn(board) != Pressure::Four)
        return noCell;
    const CellSet blocks = defencesAgainst(board, Threat::Five);
    return blocks.isEmpty() ? findThreat(board, other(mover), Threat::Five) : *blocks.begin();
}

CellSet legalAmong(const FastBoard& board, CellSet cells)
{
    if (board.hasFouls(board.toMove())) {
        for (const Cell cell : CellSet(cells)) {
            if (board.isFoul(cell, board.toMove()))
                cells.erase(cell);
        }
    }
    return cells;
}

CellSet lastStands(const FastBoard& board, const CellSet& allowed)
{
    const Side attacker = other(board.toMove());
    const Threat worst = pressureOn(board) == Pressure::Four ? Threat::Five : Threat::Winning;
    CellSet blocks;
    for (const Cell cell : board.fours(attacker) & allowed) {
        if (board.threat(cell, attacker) == worst)
            blocks.insert(cell);
    }
    if (!blocks.isEmpty())
        return blocks;
    const CellSet nearby = board.candidates() & allowed;
    return nearby.isEmpty() ? allowed : nearby;
}

bool mayTrap(const FastBoard& board, Cell cell)
{
    return anyBlockOf(board, cell,
                      [&](Cell block) { return looksForbidden(board.threat(block, BlackSide)); });
}

bool springsTrap(const FastBoard& board, Cell cell)
{
    return anyBlockOf(board, cell, [&](Cell block) { return board.isFoul(block, BlackSide); });
}

CellSet threeMoves(const FastBoard& board)
{
    CellSet threes;
    const Side mover = board.toMove();
    const bool mustDefend = pressureOn(board) == Pressure::Three;
    for (const Cell cell : mustDefend ? defencesAgainst(board, Threat::Winning) : board.candidates()) {
        if (board.threat(cell, mover) >= Threat::Doubtful ||
            (hasShape(board.shapes(cell, mover), Shape::BlockedThree) &&
             mayThreatenWithBlockedThree(board, cell)))
            threes.insert(cell);
    }
    return threes;
}

} // namespace wuzi::engine
