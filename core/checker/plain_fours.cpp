#include "core/checker/plain_fours.h"

#include <algorithm>

namespace wuzi::checker {

void Margin::add(const Points& more)
{
    add(Margin{{more, more, more}});
}

void Margin::add(const Margin& other)
{
    for (std::size_t level = 0; level < points.size(); ++level)
        points[level] |= other.points[level];
}

bool PlainFours::holds(std::span<const Point> fours, Margin& margin)
{
    if (!fours.empty())
        return playFour(fours.front(), margin,
                        [&] { return fours.size() > 1 && holds(fours.subspan(1), margin); });
    const std::vector<Point> fives = m_board.fivePoints(m_board.openRows(m_winner), m_winner);
    margin.add(m_board.spoilersOf(fives));
    // The loser must not have made five first.
    const PlainBoard::Rows rows = m_board.openRows(opponent(m_winner));
    margin.add(Margin{{rows[4], rows[3], rows[2]}});
    return !fives.empty();
}

bool PlainFours::playFour(Point four, Margin& margin, const std::function<bool()>& goesOn)
{
    const Stone loser = opponent(m_winner);
    if (!m_board.isLegal(four, m_winner))
        return false;
    if (m_board.couldBecomeFoul(four, m_winner))
        margin.dependOnAll();
    m_board.put(four, m_winner);
    const std::vector<Point> fives = m_board.fivePointsNear(four, m_winner);
    bool wins = !fives.empty();
    if (wins) {
        // The loser, who is now to move, must have no five to make.
        const PlainBoard::Rows rows = m_board.openRows(loser);
        wins = m_board.fivePoints(rows, loser).empty();
        margin.add(Margin{{rows[3], rows[2], rows[1]}});
        Points used = m_board.spoilersOf(fives);
        used.add(four);
        margin.add(used);
    }
    for (const Point block : wins ? m_board.blocksOf(fives, m_winner) : std::vector<Point>()) {
        if (!m_board.isLegal(block, loser)) {
            margin.dependOnAll();
            continue;
        }
        m_board.put(block, loser);
        wins = wins && goesOn();
        m_board.lift(block);
    }
    m_board.lift(four);
    return wins;
}

bool PlainFours::search()
{
    m_failed.clear();
    m_triesLeft = mostTries;
    return searchFrom(0);
}

bool PlainFours::searchFrom(std::size_t depth)
{
    const PlainBoard::Rows rows = m_board.openRows(m_winner);
    if (!m_board.fivePoints(rows, m_winner).empty())
        return true;
    const std::array stones{m_board.stonesOf(Stone::Black).rows, m_board.stonesOf(Stone::White).rows};
    if (m_failed.contains(stones))
        return false;
    m_favourites.resize(std::max(m_favourites.size(), depth + 1));
    std::vector<Point> fours = rows[3].list(m_board.board().size());
    std::erase_if(fours, [&](Point point) { return !m_board.board().isVacant(point); });
    std::ranges::partition(fours, [&](Point point) { return point == m_favourites[depth]; });
    Margin unused;
    // A four that ends it at once is looked for first, lest the others lead far astray.
    for (const bool goesDeeper : {false, true}) {
        for (const Point four : fours) {
            if (--m_triesLeft < 0)
                return false;
            if (playFour(four, unused, [&] { return goesDeeper && searchFrom(depth + 1); })) {
                m_favourites[depth] = four;
                return true;
            }
        }
    }
    m_failed.insert(stones);
    return false;
}

} // namespace wuzi::checker
