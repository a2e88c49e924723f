#include "core/match/match_score.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace wuzi {
namespace {

constexpr double eloScale = 400;
constexpr double deviationsFor95 = 1.96;

double expectedScore(double elo)
{
    return 1 / (1 + std::pow(10, -elo / eloScale));
}

std::size_t halfPointsOf(SideResult result)
{
    if (result == SideResult::Win)
        return 2;
    return result == SideResult::Loss ? 0 : 1;
}

} // namespace

QString MatchScore::toString(bool isAgainstField) const
{
    const auto withCounts = [this](const QString& text) {
        return text.arg(count(SideResult::Win)).arg(count(SideResult::Draw)).arg(count(SideResult::Loss));
    };
    if (isSweep())
        return withCounts(tr("Won %1, drawn %2, lost %3. A clean sweep gives no Elo figure"));
    return withCounts(isAgainstField ? tr("Won %1, drawn %2, lost %3. Elo %4 ± %5 against the field")
                                     : tr("Won %1, drawn %2, lost %3. Elo %4 ± %5"))
        .arg(QString::asprintf("%+d", qRound(elo())))
        .arg(qRound(eloMargin()));
}

bool MatchScore::isSweep() const
{
    return games() > 0 && std::max(count(SideResult::Win), count(SideResult::Loss)) == games();
}

void MatchScore::add(int game, SideResult result)
{
    if (m_results.contains(game))
        tally(game, -1);
    m_results[game] = result;
    tally(game, 1);
}

void MatchScore::tally(int game, int change)
{
    const auto halfPoints = halfPointsOf(m_results.at(game));
    m_gamesByResult[halfPoints] += change;
    if (const auto other = m_results.find(game % 2 == 0 ? game + 1 : game - 1); other != m_results.end())
        m_pairsByScore[halfPoints + halfPointsOf(other->second)] += change;
}

int MatchScore::count(SideResult result) const
{
    return m_gamesByResult[halfPointsOf(result)];
}

MatchScore MatchScore::reversed() const
{
    MatchScore other;
    for (const auto& [game, result] : m_results)
        other.add(game, opposite(result));
    return other;
}

MatchScore::Spread MatchScore::spread() const
{
    const double least = games() < 2 ? 0.25 : 0.5 / games();
    const double mean = games() == 0 ? 0.5 : std::clamp(points() / games(), least, 1 - least);
    // One imagined pair of even odds keeps a few like results from looking certain.
    double squares = 0.125;
    int pairs = 1;
    for (int halfPoints = 0; halfPoints < std::ssize(m_pairsByScore); ++halfPoints) {
        squares += m_pairsByScore[halfPoints] * std::pow(halfPoints / 4.0 - mean, 2);
        pairs += m_pairsByScore[halfPoints];
    }
    return {mean, squares / pairs / std::max(1, pairs - 1)};
}

double MatchScore::elo() const
{
    const double mean = spread().mean;
    return eloScale * std::log10(mean / (1 - mean));
}

double MatchScore::eloMargin() const
{
    const auto [mean, variance] = spread();
    return deviationsFor95 * std::sqrt(variance) * eloScale / (std::numbers::ln10 * mean * (1 - mean));
}

double MatchScore::logLikelihoodRatio(const Sprt& test) const
{
    const auto [mean, variance] = spread();
    const double score0 = expectedScore(test.elo0);
    const double score1 = expectedScore(test.elo1);
    return (score1 - score0) * (2 * mean - score0 - score1) / (2 * variance);
}

} // namespace wuzi
