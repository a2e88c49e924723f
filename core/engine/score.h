#pragma once

#include <compare>

namespace wuzi {

/// How good a position is for the side to move: an estimate, or a proven win or loss. Better compares
/// greater.
class Score {
public:
    static constexpr int maxEstimate = 10'000;

    constexpr Score() = default;
    /// `points` is within ±maxEstimate. 0 is level; 200 is about 73% and 600 about 95%.
    static constexpr Score estimate(int points) { return Score(points); }
    /// `plies` counts the moves of both sides, up to and including the five.
    static constexpr Score winIn(int plies) { return Score(won - plies); }
    static constexpr Score lossIn(int plies) { return Score(plies - won); }

    constexpr bool isWin() const { return m_points > maxEstimate; }
    constexpr bool isLoss() const { return m_points < -maxEstimate; }
    constexpr bool isProven() const { return isWin() || isLoss(); }
    /// For a proven score: the game ends within so many plies. There may be a shorter way.
    constexpr int plies() const { return won - (m_points < 0 ? -m_points : m_points); }
    /// The estimate; beyond ±maxEstimate for a proven score.
    constexpr int points() const { return m_points; }

    /// The same position, for the other side.
    constexpr Score operator-() const { return Score(-m_points); }
    constexpr auto operator<=>(const Score&) const = default;

private:
    static constexpr int won = 30'000;

    constexpr explicit Score(int points) : m_points(points) {}

    int m_points = 0;
};

} // namespace wuzi
