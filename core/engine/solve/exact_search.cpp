#include "core/engine/solve/exact_search.h"

#include "core/engine/search/move_order.h"

#include <algorithm>

namespace wuzi::engine {
namespace {

constexpr std::size_t exactBuckets = std::size_t{1} << 18;
/// With fewer stones than this, the first must threaten to win with two more.
constexpr int stonesForQuietPlay = 4;
constexpr int mostHistory = 1 << 16;

/// By Shape: how much a move that makes it, or that spoils the opponent's, is worth trying.
constexpr std::array<int, shapeCount> shapePromises{0, 0, 0, 1, 3, 12, 14, 15, 14, 36, 40, 30, 100, 200};

} // namespace

ExactSearch::ExactSearch(FastBoard& board, Side attacker, Budget& budget)
    : m_board(board), m_attacker(attacker), m_budget(budget), m_table(exactBuckets)
{
}

bool ExactSearch::wins(int stones)
{
    if (m_board.toMove() == m_attacker)
        return attack(stones) != noCell;
    // A second pass would draw.
    return !(m_board.followsPass() && m_board.mayPass()) && defend(stones);
}

bool ExactSearch::winsBy(Cell cell, int stones)
{
    if (m_board.threat(cell, m_attacker) == Threat::Five)
        return stones >= 1;
    m_budget.countNode();
    m_board.play(cell);
    const bool isWon = defend(stones - 1);
    m_board.undo();
    return isWon;
}

Cell ExactSearch::firstOf(CellSet cells, int stones, const auto& succeeds)
{
    const Side mover = m_board.toMove();
    Killers& killers = m_killers[mover][stones];
    const auto works = [&](Cell cell) {
        if (m_budget.isSpent() || m_board.isFoul(cell, mover) || !succeeds(cell))
            return false;
        if (killers.front() != cell)
            killers = {cell, killers.front()};
        int& history = m_history[mover][cell];
        history += (mostHistory - history) >> std::max(14 - 2 * stones, 4);
        return true;
    };
    for (const Cell killer : Killers(killers)) {
        if (cells.contains(killer) && works(killer))
            return killer;
        cells.erase(killer);
    }
    MoveList moves;
    for (const Cell cell : cells)
        moves.add(cell, promiseOf(cell));
    while (moves.hasNext()) {
        if (const Cell cell = moves.takeNext().cell; works(cell))
            return cell;
    }
    return noCell;
}

int ExactSearch::promiseOf(Cell cell) const
{
    const Side mover = m_board.toMove();
    int promise = m_history[mover][cell] * 64 / mostHistory;
    for (int direction = 0; direction < directionCount; ++direction) {
        promise +=
            2 * shapePromises[static_cast<int>(shapeIn(m_board.shapes(cell, m_attacker), direction))] +
            shapePromises[static_cast<int>(shapeIn(m_board.shapes(cell, other(m_attacker)), direction))];
    }
    return promise;
}

ExactSearch::Entry& ExactSearch::entryFor(std::uint64_t key)
{
    Bucket& bucket = m_table.slotFor(key);
    if (const auto known = std::ranges::find(bucket, key, &Entry::key); known != bucket.end())
        return *known;
    return *std::ranges::min_element(bucket, {}, [](const Entry& entry) {
        return std::max(entry.enough, entry.tooFew);
    }) = {key, noCell, 0, 0};
}

Cell ExactSearch::attack(int stones)
{
    if (stones < 1)
        return noCell;
    if (m_board.count(m_attacker, Threat::Five) != 0)
        return findThreat(m_board, m_attacker, Threat::Five);
    if (stones < 2)
        return noCell;
    if (const Cell four = attackWithTwo(); four != noCell || stones == 2)
        return four;
    if (pressureOn(m_board) == Pressure::Four) {
        for (const Cell block : legalAmong(m_board, defencesAgainst(m_board, Threat::Five))) {
            if (winsBy(block, stones))
                return block;
        }
        return noCell;
    }

    Entry entry = entryFor(m_board.key());
    if (entry.enough != 0 && entry.enough <= stones)
        return entry.move;
    for (int tried = std::max(entry.tooFew + 1, 3); tried <= stones; ++tried) {
        const Cell move = attackWith(tried);
        if (m_budget.isSpent())
            break;
        Entry& kept = entryFor(m_board.key());
        kept.tooFew = move == noCell ? tried : tried - 1;
        if (move != noCell) {
            kept.enough = tried;
            kept.move = static_cast<std::int16_t>(move);
            return move;
        }
    }
    return noCell;
}

/// A four that cannot be stopped.
Cell ExactSearch::attackWithTwo()
{
    const bool mustBlock = pressureOn(m_board) == Pressure::Four;
    if (!mustBlock && m_board.count(m_attacker, Threat::Winning) != 0)
        return findThreat(m_board, m_attacker, Threat::Winning);
    if (!m_board.hasFours(m_attacker) || (!mustBlock && !canSetTraps(m_board, WhiteSide)))
        return noCell;
    const CellSet& fours = m_board.fours(m_attacker);
    for (const Cell cell : mustBlock ? fours& defencesAgainst(m_board, Threat::Five) : fours) {
        const Threat made = m_board.threat(cell, m_attacker);
        const bool mayWin = made == Threat::Winning || made == Threat::DoubtfulFour ||
                            (canSetTraps(m_board, m_attacker) && mayTrap(m_board, cell));
        if (mayWin && !m_board.isFoul(cell, m_attacker) && winsBy(cell, 2))
            return cell;
    }
    return noCell;
}

/// It is known that fewer stones do not win.
Cell ExactSearch::attackWith(int stones)
{
    return firstOf(attacksWorthTrying(stones), stones, [&](Cell cell) { return winsBy(cell, stones); });
}

CellSet ExactSearch::attacksWorthTrying(int stones) const
{
    if (stones < stonesForQuietPlay && !mayChangeFouls())
        return m_board.fours(m_attacker) | threeMoves(m_board);
    const Pressure pressure = pressureOn(m_board);
    return pressure == Pressure::None ? m_board.vacancies() : sensibleMoves(m_board, pressure);
}

/// Whether a stone on some other line could make a four unstoppable: White's by making its block a foul, and
/// Black's by making it none.
bool ExactSearch::mayChangeFouls() const
{
    if (!canSetTraps(m_board, WhiteSide))
        return false;
    const bool isWhite = m_attacker == WhiteSide;
    for (const Cell cell : isWhite ? m_board.fours(WhiteSide) : m_board.candidates()) {
        if (isWhite ? mayTrap(m_board, cell)
                    : looksForbidden(m_board.threat(cell, BlackSide)) &&
                          hasShape(m_board.shapes(cell, BlackSide), Shape::OpenFour))
            return true;
    }
    return false;
}

bool ExactSearch::holds(Cell reply, int stones)
{
    m_budget.countNode();
    m_board.play(reply);
    const bool isHeld = attack(stones) == noCell;
    m_board.undo();
    return isHeld;
}

bool ExactSearch::defend(int stones)
{
    const Side defender = m_board.toMove();
    const Pressure pressure = pressureOn(m_board);
    if (m_board.count(defender, Threat::Five) != 0 || m_board.vacancyCount() == 0 ||
        stones < (pressure == Pressure::Four ? 1 : 2))
        return false;
    const auto isDefence = [&](Cell reply) { return holds(reply, stones); };
    if (pressure == Pressure::Four) {
        for (const Cell block : legalAmong(m_board, defencesAgainst(m_board, Threat::Five))) {
            if (isDefence(block))
                return false;
        }
        return true;
    }
    // Without fouls, no stone of the defender's gives the attacker a four that cannot be stopped.
    if (pressure == Pressure::None && stones == 2 && !canSetTraps(m_board, WhiteSide))
        return false;

    // A four costs the attacker a stone, which makes it the cheapest defence to prove.
    const CellSet fours = m_board.fours(defender);
    if (m_board.hasFours(defender) && firstOf(fours, 0, isDefence) != noCell)
        return false;
    if (pressure == Pressure::None && m_board.mayPass() && isDefence(noCell))
        return false;
    const CellSet replies =
        pressure == Pressure::None ? m_board.vacancies() : sensibleMoves(m_board, pressure);
    return firstOf(replies - fours, stones, isDefence) == noCell && !m_budget.isSpent();
}

std::vector<Move> ExactSearch::line(int stones)
{
    const int firstPly = m_board.ply();
    std::vector<Move> moves;
    while (!m_budget.isSpent()) {
        const bool attacks = m_board.toMove() == m_attacker;
        const Cell cell = attacks ? attack(stones) : replyThatHolds(stones - 1);
        moves.push_back(moveOf(cell));
        if (attacks && --stones == 0)
            break;
        m_board.play(cell);
    }
    while (m_board.ply() > firstPly)
        m_board.undo();
    return m_budget.isSpent() ? std::vector<Move>() : moves;
}

/// A four is the last resort, since it shows nothing of the idea.
Cell ExactSearch::replyThatHolds(int stones)
{
    const CellSet legal = legalAmong(m_board, m_board.vacancies());
    const CellSet fours = m_board.fours(m_board.toMove());
    if (m_board.count(m_board.toMove(), Threat::Five) != 0)
        return findThreat(m_board, m_board.toMove(), Threat::Five);
    const auto lasts = [&](Cell reply) { return holds(reply, stones); };
    for (const CellSet& cells : {lastStands(m_board, legal) - fours, legal - fours, legal}) {
        m_killers[m_board.toMove()][0].fill(noCell);
        if (const Cell reply = firstOf(cells, 0, lasts); reply != noCell)
            return reply;
    }
    return noCell;
}

} // namespace wuzi::engine
