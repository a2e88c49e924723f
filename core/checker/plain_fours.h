#pragma once

#include "core/checker/plain_board.h"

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
    /// Far more than any win by fours that a proof leaves out has needed.
    static constexpr int mostTries = 200'000;

    PlainFours(PlainBoard& board, Stone winner) : m_board(board), m_winner(winner) {}

    /// Whether a five stands, if there are no `fours`, or else whether they win against every block.
    bool holds(std::span<const Point> fours, Margin& margin);
    /// Tries every four, and whatever won last time first.
    bool search();

private:
    /// Plays a four, and asks `goesOn` after each legal block.
    bool playFour(Point four, Margin& margin, const std::function<bool()>& goesOn);
    bool searchFrom(std::size_t depth);

    PlainBoard& m_board;
    Stone m_winner;
    /// By depth, the four that last won.
    std::vector<Point> m_favourites;
    std::set<std::array<std::array<std::uint32_t, maxBoardSize>, 2>> m_failed;
    int m_triesLeft = 0;
};

} // namespace wuzi::checker
