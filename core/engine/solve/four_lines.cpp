#include "core/engine/solve/four_lines.h"

#include "core/engine/board/tactics.h"
#include "core/rules/five.h"

namespace wuzi::engine {
namespace {

constexpr int foursToTry = 200;

/// In Caro a five can be spoilt from either end.
void addEnclosingPoints(Zone& zone, const FastBoard& board, const CellSet& fives)
{
    if (!traitsOf(board.rule()).canBeEnclosed)
        return;
    for (const Cell five : fives) {
        for (int direction = 0; direction < directionCount; ++direction) {
            for (int offset = -fiveLength; offset <= fiveLength; ++offset) {
                if (contentAt(board.lines().window(five, direction), offset) == Vacant)
                    zone.insert(five + offset * cellSteps[direction]);
            }
        }
    }
}

} // namespace

Zone zoneOfMove(const FastBoard& board, Cell cell)
{
    if (looksForbidden(board.threat(cell, board.toMove())))
        return Zone::everything();
    Zone zone;
    zone.insert(cell);
    return zone;
}

CellSet FourLines::fivesOf(Side side) const
{
    CellSet fives;
    for (const Cell cell : m_board.fours(side))
        fives.toggleIf(m_board.threat(cell, side) == Threat::Five, cell);
    return fives;
}

std::optional<FourLines::Win> FourLines::follow(std::span<const Point> fours)
{
    const Side winner = m_board.toMove();
    if (m_board.count(winner, Threat::Five) != 0) {
        Win win{{}, Zone::ofRows(m_board, winner, fiveLength)};
        win.zone.insert(fivesOf(winner));
        addEnclosingPoints(win.zone, m_board, fivesOf(winner));
        return win;
    }
    const std::size_t length = lengthOf(fours, nullptr, noCell);
    if (length == 0)
        return std::nullopt;
    Win win{{fours.begin(), fours.begin() + static_cast<std::ptrdiff_t>(length)}, {}};
    lengthOf(win.fours, &win.zone, noCell);
    return win;
}

std::size_t FourLines::lengthOf(std::span<const Point> fours, Zone* zone, Cell block)
{
    const Side winner = m_board.toMove();
    const Cell four = fours.empty() ? noCell : cellOf(fours.front());
    if (!m_board.fours(winner).contains(four) || m_board.isFoul(four, winner))
        return 0;
    if (zone)
        zone->add(zoneOfMove(m_board, four));
    m_board.play(four);
    std::size_t length = m_board.count(other(winner), Threat::Five) == 0 ? 1 : 0;
    if (zone) {
        if (block == noCell)
            zone->add(Zone::ofRows(m_board, winner, fiveLength - 1));
        else
            zone->addRowsThrough(m_board, winner, block);
        zone->insert(fivesOf(winner));
        addEnclosingPoints(*zone, m_board, fivesOf(winner));
    }
    for (const Cell cell : defencesAgainst(m_board, Threat::Five)) {
        if (length == 0)
            break;
        if (m_board.isFoul(cell, other(winner))) {
            if (zone)
                *zone = Zone::everything();
            continue;
        }
        m_board.play(cell);
        const std::size_t rest = lengthOf(fours.subspan(1), zone, cell);
        m_board.undo();
        length = rest == 0 ? 0 : std::max(length, rest + 1);
    }
    m_board.undo();
    return length;
}

Cell FourLines::nextFour()
{
    const Side winner = m_board.toMove();
    if (pressureOn(m_board) == Pressure::Four)
        return obviousMove(m_board);
    return m_board.count(winner, Threat::Winning) != 0 ? findThreat(m_board, winner, Threat::Winning)
                                                       : m_search.find(foursToTry).move;
}

std::optional<FourLines::Win> FourLines::find()
{
    const Side winner = m_board.toMove();
    const int firstPly = m_board.ply();
    std::vector<Point> fours;
    while (m_board.count(winner, Threat::Five) == 0) {
        const Cell four = nextFour();
        if (!m_board.fours(winner).contains(four))
            break;
        fours.push_back(pointOf(four));
        m_board.play(four);
        const CellSet blocks = legalAmong(m_board, defencesAgainst(m_board, Threat::Five));
        if (blocks.isEmpty() || m_board.count(other(winner), Threat::Five) != 0)
            break;
        m_board.play(*blocks.begin());
    }
    while (m_board.ply() > firstPly)
        m_board.undo();
    return follow(fours);
}

} // namespace wuzi::engine
