#include "core/match/rating_fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wuzi {
namespace {

/// Whether a chain of "has scored against" leads from everyone to everyone.
bool linksEveryone(CrossTable links)
{
    for (std::size_t via = 0; via < links.size(); ++via) {
        for (std::vector<double>& row : links) {
            for (std::size_t to = 0; to < row.size(); ++to)
                row[to] = std::max(row[to], std::min(row[via], links[via][to]));
        }
    }
    return std::ranges::all_of(links,
                               [](const std::vector<double>& row) { return std::ranges::min(row) > 0; });
}

/// A step of Newman's iteration (2023), which settles far sooner than Zermelo's.
double betterStrength(const CrossTable& table, const std::vector<double>& strengths, std::size_t entrant)
{
    double gained = 0;
    double conceded = 0;
    for (std::size_t other = 0; other < table.size(); ++other) {
        const double both = strengths[entrant] + strengths[other];
        gained += table[entrant][other] * strengths[other] / both;
        conceded += table[other][entrant] / both;
    }
    return gained / conceded;
}

} // namespace

std::vector<double> fitRatings(const CrossTable& table)
{
    constexpr int mostRounds = 100'000;
    constexpr double settled = 1e-10;
    constexpr double eloForTenfoldOdds = 400;
    if (!linksEveryone(table))
        return {};
    std::vector<double> strengths(table.size(), 1);
    double change = 1;
    for (int round = 0; round < mostRounds && change > settled; ++round) {
        change = 0;
        for (std::size_t entrant = 0; entrant < table.size(); ++entrant) {
            const double better = betterStrength(table, strengths, entrant);
            change = std::max(change, std::abs(better / strengths[entrant] - 1));
            strengths[entrant] = better;
        }
    }
    std::vector<double> ratings(table.size());
    std::ranges::transform(strengths, ratings.begin(),
                           [](double strength) { return eloForTenfoldOdds * std::log10(strength); });
    const double mean = std::reduce(ratings.begin(), ratings.end()) / static_cast<double>(ratings.size());
    for (double& rating : ratings)
        rating -= mean;
    return ratings;
}

} // namespace wuzi
