#pragma once

#include "core/checker/plain_board.h"

#include <deque>
#include <functional>
#include <set>
#include <span>

namespace wuzi::checker {

/// Where more stones of the loser's could spoil a win: it stands while `points[N]` gets at most N of them,
/// and the board at most three. docs/proofs.md has the argument.
struct Margin {
    void add(const Points& more);
    void add(const Margin& other);
    void dependOnAll() { add(Points::all()); }

    std::array<Points, 3> points{};
};

/// Wins by fours for `winner`, who is to move. Each call leaves the board as it was.
class PlainFours {
public:
    static constexpr int mostTries = 2'000'000;

    PlainFours(PlainBoard& board, Stone winner) : m_board(board), m_winner(winner) {}

    /// Whether a five stands, if there are no `fours`, or else whether they win against every block.
    bool holds(std::span<const Point> fours, Margin& margin);
    /// Tries the lines that have won lately, then chains in which each four builds on the last, and then
    /// every four.
    /// `margin` is that of the win, if there is one.
    bool search(Margin& margin);
    bool hasGivenUp() const { return m_triesLeft < 0; }

private:
    bool findLine();
    /// Plays a four, and asks `goesOn` after each legal block.
    bool playFour(Point four, Margin& margin, const std::function<bool()>& goesOn);
    /// `jumps` is how many more fours may stand apart from the one before.
    bool searchFrom(int jumps);

    PlainBoard& m_board;
    Stone m_winner;
    /// The latest first.
    std::deque<std::vector<Point>> m_wins;
    /// The fours on the way to the board as it stands.
    std::vector<Point> m_line;
    std::set<std::array<std::array<std::uint32_t, maxBoardSize>, 2>> m_failed;
    int m_triesLeft = 0;
};

} // namespace wuzi::checker
