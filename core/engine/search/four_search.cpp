#include "core/engine/search/four_search.h"

#include "core/engine/board/tactics.h"

namespace wuzi::engine {

/// Whether another line through `four` gives the next four, or turns one that stands into a four-three.
bool FourSearch::leadsOn(Cell four) const
{
    const Side attacker = m_board.toMove();
    const ShapeCode code = m_board.shapes(four, attacker);
    for (int direction = 0; direction < directionCount; ++direction) {
        if (shapeIn(code, direction) == Shape::BlockedThree)
            return true;
    }
    for (const Cell next : m_board.fours(attacker)) {
        const int direction = sharedDirection(four, next);
        if (next != four && direction >= 0 && isOpenTwo(shapeIn(code, direction)))
            return true;
    }
    return false;
}

bool FourSearch::isWorthTrying(Cell cell, Cell previous) const
{
    const Side attacker = m_board.toMove();
    const Threat threat = m_board.threat(cell, attacker);
    if (threat == Threat::FourThree)
        return true;
    if (previous != noCell) {
        const int direction = sharedDirection(previous, cell);
        if (direction < 0 || shapeIn(m_board.shapes(cell, attacker), direction) < Shape::BlockedThree)
            return false;
    }
    if (threat == Threat::DoubtfulFour || canSetTraps(m_board, attacker))
        return true;
    return threat != Threat::Four && leadsOn(cell);
}

FourSearch::Win FourSearch::attack(Cell previous)
{
    const Side attacker = m_board.toMove();
    const Cell fork = m_board.count(attacker, Threat::FourThree) != 0
                          ? findThreat(m_board, attacker, Threat::FourThree)
                          : noCell;
    if (fork != noCell) {
        if (const int plies = pliesAfterFour(fork))
            return {plies, fork};
    }
    for (const Cell cell : m_board.fours(attacker)) {
        if (cell == fork || !isWorthTrying(cell, previous))
            continue;
        if (const int plies = pliesAfterFour(cell))
            return {plies, cell};
    }
    return {};
}

int FourSearch::pliesAfterFour(Cell four)
{
    if (m_foursLeft <= 0 || m_board.isFoul(four, m_board.toMove()))
        return 0;
    --m_foursLeft;
    m_budget.countNode();
    m_board.play(four);

    int longest = 3;
    for (const Cell block : defencesAgainst(m_board, Threat::Five)) {
        if (m_board.isFoul(block, m_board.toMove()))
            continue;
        m_budget.countNode();
        m_board.play(block);
        const int plies = pliesAfterBlock(four);
        m_board.undo();
        longest = plies == 0 ? 0 : std::max(longest, plies + 2);
        if (longest == 0)
            break;
    }
    m_board.undo();
    return longest;
}

int FourSearch::pliesAfterBlock(Cell four)
{
    if (const int plies = pliesToPlainWin(m_board))
        return plies;
    if (pressureOn(m_board) != Pressure::Four)
        return attack(four).plies;

    // The block made a four, so the attack goes on only if the answer to it is a four as well.
    for (const Cell answer : defencesAgainst(m_board, Threat::Five)) {
        if (makesFour(m_board.threat(answer, m_board.toMove())))
            return pliesAfterFour(answer);
    }
    return 0;
}

} // namespace wuzi::engine
