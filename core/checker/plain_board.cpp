#include "core/checker/plain_board.h"

#include "core/rules/five.h"

#include <algorithm>
#include <bit>

namespace wuzi::checker {
namespace {

/// Moves the bit of a column `steps` columns to the left.
std::uint32_t shifted(std::uint32_t row, int steps)
{
    return steps >= 0 ? row >> steps : row << -steps;
}

/// Whether six points from `first` on have three black stones between vacant ends, and none just beyond
/// those.
bool looksLikeOpenThree(const Board& board, Point first, Direction direction, Point placed)
{
    if (!board.isVacant(first) || !board.isVacant(first + direction * fiveLength) ||
        board.at(first - direction) == Stone::Black ||
        board.at(first + direction * (fiveLength + 1)) == Stone::Black)
        return false;
    int blacks = 0;
    for (int step = 1; step < fiveLength; ++step) {
        const Point point = first + direction * step;
        if (board.at(point) == Stone::White)
            return false;
        blacks += point == placed || board.at(point) == Stone::Black ? 1 : 0;
    }
    return blacks == 3;
}

} // namespace

Points Points::all()
{
    Points points;
    points.rows.fill(~0U);
    return points;
}

Points& Points::operator|=(const Points& other)
{
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row] |= other.rows[row];
    return *this;
}

std::vector<Point> Points::list(int boardSize) const
{
    std::vector<Point> points;
    for (int row = 0; row < boardSize; ++row) {
        for (std::uint32_t left = rows[row] & ((1U << boardSize) - 1); left != 0; left &= left - 1)
            points.push_back({std::countr_zero(left), row});
    }
    return points;
}

PlainBoard::PlainBoard(const Position& position)
    : m_rule(position.variant().rule), m_board(position.variant().size)
{
    for (const Point point : m_board.points()) {
        if (!position.board().isVacant(point))
            put(point, position.board().at(point));
    }
}

void PlainBoard::put(Point point, Stone colour)
{
    m_board.set(point, colour);
    m_stones[colour == Stone::Black ? 0 : 1].add(point);
}

void PlainBoard::lift(Point point)
{
    m_board.set(point, Stone::None);
    for (Points& stones : m_stones)
        stones.rows[point.row] &= ~(1U << point.column);
}

bool PlainBoard::isLegal(Point point, Stone colour) const
{
    const bool isRestricted = rule().restrictsBlack && colour == Stone::Black;
    return m_board.isVacant(point) && (!isRestricted || !findFoul(m_board, point));
}

bool PlainBoard::makesFive(Point point, Stone colour) const
{
    return m_board.isVacant(point) && !winningLine(m_board, point, colour, m_rule).empty();
}

bool PlainBoard::couldBecomeFoul(Point point, Stone colour) const
{
    if (!rule().restrictsBlack || colour != Stone::Black)
        return false;
    return std::ranges::count_if(lineDirections, [&](Direction direction) {
               return std::ranges::any_of(std::array{1, 2, 3, 4}, [&](int back) {
                   return looksLikeOpenThree(m_board, point - direction * back, direction, point);
               });
           }) > 1;
}

PlainBoard::Rows PlainBoard::openRows(Stone colour) const
{
    const Points& own = stonesOf(colour);
    const Points& others = stonesOf(opponent(colour));
    const int size = m_board.size();
    const std::uint32_t onBoard = (1U << size) - 1;
    Rows found{};
    // Each word of `atLeast` has a bit for each row of five that begins in one row of the board.
    for (const auto [across, up] : {Direction{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
        for (int first = 0; first + up * (fiveLength - 1) < size; ++first) {
            std::array<std::uint32_t, 5> atLeast{onBoard};
            for (int step = 0; step < fiveLength; ++step) {
                atLeast[0] &= shifted(onBoard & ~others.rows[first + up * step], across * step);
                const std::uint32_t stones = shifted(own.rows[first + up * step], across * step);
                for (int count = 4; count > 0; --count)
                    atLeast[count] |= (count == 1 ? onBoard : atLeast[count - 1]) & stones;
            }
            for (int count = 1; count <= 4 && (atLeast[count] & atLeast[0]) != 0; ++count) {
                for (int step = 0; step < fiveLength; ++step)
                    found[count].rows[first + up * step] |=
                        shifted(atLeast[count] & atLeast[0], -across * step);
            }
        }
    }
    return found;
}

std::vector<Point> PlainBoard::fivePoints(const Rows& rows, Stone colour) const
{
    std::vector<Point> points = rows[4].list(m_board.size());
    std::erase_if(points, [&](Point point) { return !makesFive(point, colour); });
    return points;
}

std::vector<Point> PlainBoard::fivePointsNear(Point point, Stone colour) const
{
    std::vector<Point> points;
    for (const Direction direction : lineDirections) {
        const Run run = runThrough(m_board, point, direction, colour);
        for (const Point end : {run.before(), run.after()}) {
            if (runThrough(m_board, end, direction, colour).length >= fiveLength && makesFive(end, colour))
                points.push_back(end);
        }
    }
    return points;
}

Points PlainBoard::spoilersOf(const std::vector<Point>& fives) const
{
    const int reach = rule().canBeEnclosed ? fiveLength : 0;
    Points points;
    for (const Point five : fives) {
        for (const Direction direction : lineDirections) {
            for (int step = -reach; step <= reach; ++step) {
                if (m_board.isVacant(five + direction * step))
                    points.add(five + direction * step);
            }
        }
    }
    return points;
}

std::vector<Point> PlainBoard::blocksOf(const std::vector<Point>& fives, Stone colour)
{
    std::vector<Point> blocks = spoilersOf(fives).list(m_board.size());
    std::erase_if(blocks, [&](Point block) {
        put(block, opponent(colour));
        const bool leavesFive =
            std::ranges::any_of(fives, [&](Point five) { return makesFive(five, colour); });
        lift(block);
        return leavesFive;
    });
    return blocks;
}

} // namespace wuzi::checker
