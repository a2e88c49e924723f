#include "core/checker/plain_fours.h"

#include "core/rules/five.h"

#include <algorithm>

namespace wuzi::checker {

namespace {

bool couldShareFive(Point one, Point other)
{
    const int across = std::abs(one.column - other.column);
    const int up = std::abs(one.row - other.row);
    return std::max(across, up) < fiveLength && (across == 0 || up == 0 || across == up);
}

} // namespace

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

bool PlainFours::search(Margin& margin)
{
    m_triesLeft = mostTries;
    if (Margin ofFive; holds({}, ofFive)) {
        margin.add(ofFive);
        return true;
    }
    // In Caro a four can have several blocks, and each its own sequel. Such a win is no one line.
    const bool wins = findLine();
    if (wins && !holds(m_wins.front(), margin))
        margin.dependOnAll();
    return wins;
}

/// Puts it first among the wins.
bool PlainFours::findLine()
{
    constexpr std::size_t winsKept = 16;
    constexpr int anyJumps = maxBoardSize * maxBoardSize;
    Margin unused;
    if (const auto known = std::ranges::find_if(
            m_wins, [&](const std::vector<Point>& fours) { return holds(fours, unused); });
        known != m_wins.end()) {
        std::rotate(m_wins.begin(), known, known + 1);
        return true;
    }
    const bool wins = std::ranges::any_of(std::array{1, 2, 3, anyJumps}, [this](int jumps) {
        m_failed.clear();
        return searchFrom(jumps);
    });
    m_wins.resize(std::min(m_wins.size(), winsKept));
    return wins;
}

bool PlainFours::searchFrom(int jumps)
{
    const std::array stones{m_board.stonesOf(Stone::Black).rows, m_board.stonesOf(Stone::White).rows};
    if (m_failed.contains(stones))
        return false;
    std::vector<Point> fours = m_board.openRows(m_winner)[3].list(m_board.board().size());
    std::erase_if(fours, [&](Point point) { return !m_board.board().isVacant(point); });
    Margin unused;
    // A four that ends it at once is looked for first, lest the others lead far astray.
    for (const bool goesDeeper : {false, true}) {
        for (const Point four : fours) {
            const int jumpsLeft = jumps - (!m_line.empty() && couldShareFive(four, m_line.back()) ? 0 : 1);
            if ((goesDeeper && jumpsLeft < 0) || --m_triesLeft < 0)
                continue;
            m_line.push_back(four);
            const bool wins = playFour(four, unused, [&] { return goesDeeper && searchFrom(jumpsLeft); });
            if (wins && !goesDeeper)
                m_wins.push_front(m_line);
            m_line.pop_back();
            if (wins)
                return true;
        }
    }
    m_failed.insert(stones);
    return false;
}

} // namespace wuzi::checker
