#include "core/rules/position.h"

#include "core/rules/five.h"

namespace wuzi {
namespace {

constexpr int stonesBeforeFirstPass = 3;

} // namespace

Position::Position(Variant variant) : m_rule(variant.rule), m_board(variant.size) {}

std::optional<Refusal> Position::check(Move move) const
{
    if (m_outcome.isOver())
        return Refusal::GameOver;
    if (move.isPass()) {
        if (!traitsOf(m_rule).restrictsBlack)
            return Refusal::NoPassInRule;
        if (m_board.stoneCount() < stonesBeforeFirstPass)
            return Refusal::PassTooEarly;
        return std::nullopt;
    }
    if (!m_board.contains(move.point()))
        return Refusal::OffBoard;
    if (!m_board.isVacant(move.point()))
        return Refusal::Occupied;
    if (foulAt(move.point()))
        return Refusal::Forbidden;
    return std::nullopt;
}

std::optional<Foul> Position::foulAt(Point point) const
{
    if (!traitsOf(m_rule).restrictsBlack || m_toMove != Stone::Black)
        return std::nullopt;
    return findFoul(m_board, point);
}

std::vector<Foul> Position::fouls() const
{
    std::vector<Foul> all;
    if (m_outcome.isOver())
        return all;
    for (const Point point : m_board.points()) {
        if (auto foul = foulAt(point))
            all.push_back(std::move(*foul));
    }
    return all;
}

void Position::play(Move move)
{
    Outcome outcome;
    if (move.isPass()) {
        if (m_followsPass && traitsOf(m_rule).restrictsBlack)
            outcome.ending = Ending::Passes;
    } else if (m_board.isVacant(move.point())) {
        outcome = outcomeOfPlacing(move.point());
        m_board.set(move.point(), m_toMove);
    }
    if (!outcome.isOver() && m_board.isFull())
        outcome.ending = Ending::FullBoard;
    if (m_outcome.ending != Ending::Five)
        m_outcome = std::move(outcome);
    m_followsPass = move.isPass();
    m_toMove = opponent(m_toMove);
}

void Position::waiveFoul()
{
    if (m_outcome.ending == Ending::Foul)
        m_outcome = {};
}

Position Position::takenBack(Point point) const
{
    Position before = *this;
    before.setToMove(m_board.at(point));
    before.setStone(point, Stone::None);
    return before;
}

void Position::setStone(Point point, Stone stone)
{
    m_board.set(point, stone);
    m_followsPass = false;
    m_outcome = outcomeOnBoard();
}

Outcome Position::outcomeOfPlacing(Point point) const
{
    if (auto line = winningLine(m_board, point, m_toMove, m_rule); !line.empty())
        return {Ending::Five, m_toMove, std::move(line)};
    if (foulAt(point))
        return {Ending::Foul, Stone::White};
    return {};
}

Outcome Position::outcomeOnBoard() const
{
    for (const Point point : m_board.points()) {
        const Stone colour = m_board.at(point);
        if (colour == Stone::None)
            continue;
        if (auto line = winningLine(m_board, point, colour, m_rule); !line.empty())
            return {Ending::Five, colour, std::move(line)};
    }
    return {m_board.isFull() ? Ending::FullBoard : Ending::None};
}

std::vector<Point> winningPoints(const Position& position, Stone colour)
{
    std::vector<Point> points = position.board().points();
    std::erase_if(points, [&](Point point) {
        return !position.board().isVacant(point) ||
               winningLine(position.board(), point, colour, position.variant().rule).empty();
    });
    return points;
}

} // namespace wuzi
