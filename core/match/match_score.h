#pragma once

#include "core/rules/outcome.h"

#include <QCoreApplication>

#include <array>
#include <map>

namespace wuzi {

/// A sequential test of "the first player is `elo1` stronger" against "it is `elo0` stronger", with 5%
/// errors.
struct Sprt {
    /// ln(0.95 / 0.05).
    static constexpr double bound = 2.944;

    double elo0 = 0;
    double elo1 = 0;
};

/// The first player's results against the second. Games 2n and 2n + 1 share an opening, so they are not
/// independent, and the spread is taken from such pairs.
class MatchScore {
    Q_DECLARE_TR_FUNCTIONS(wuzi::MatchScore)

public:
    static constexpr std::array byHalfPoints{SideResult::Loss, SideResult::Draw, SideResult::Win};

    /// Replaces any earlier result of that game. An unknown one counts as a draw.
    void add(int game, SideResult result);
    int games() const { return static_cast<int>(m_results.size()); }
    int count(SideResult result) const;
    double points() const { return count(SideResult::Win) + count(SideResult::Draw) / 2.0; }
    /// The second player's results against the first.
    MatchScore reversed() const;

    /// One side has won every game, so no finite difference fits the score.
    bool isSweep() const;
    /// A sweep counts as half a point short of one, to stay finite.
    double elo() const;
    /// Half the width of the 95% interval.
    double eloMargin() const;
    double logLikelihoodRatio(const Sprt& test) const;
    /// Gives no Elo for a sweep. `isAgainstField` says that the games were against several opponents.
    QString toString(bool isAgainstField = false) const;

private:
    struct Spread {
        double mean;
        /// The variance of the mean, and not of one pair.
        double variance;
    };

    Spread spread() const;
    /// Enters a game that has a result in the tallies or, with -1, takes it out.
    void tally(int game, int change);

    std::map<int, SideResult> m_results;
    /// In the order of byHalfPoints.
    std::array<int, 3> m_gamesByResult{};
    /// By the sum of both results, in half points.
    std::array<int, 5> m_pairsByScore{};
};

} // namespace wuzi
