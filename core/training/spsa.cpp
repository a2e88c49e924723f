#include "core/training/spsa.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <sstream>

namespace wuzi::training {
namespace {

constexpr std::string_view pairsComment = "# Pairs played: ";
/// The share of its step that a number moves for each game of a lead, at the first pair and at the last.
constexpr double firstRate = 0.016;
constexpr double lastRate = 0.003;

double withinRange(double value, const Tunable& tunable)
{
    return std::clamp<double>(value, tunable.least, largestTunable);
}

} // namespace

Spsa::Spsa(std::uint64_t plannedPairs, std::string_view text) : m_plannedPairs(plannedPairs)
{
    const engine::Tuning tuning = parseTuning(text);
    for (const Tunable& tunable : tunables())
        m_values.push_back(tuning.*tunable.member);
    if (text.starts_with(pairsComment))
        std::istringstream(std::string(text.substr(pairsComment.size()))) >> m_pairsDone;
}

Spsa::Trial Spsa::trial(std::uint64_t seed) const
{
    std::mt19937_64 random(seed);
    std::uniform_real_distribution<double> fraction;
    Trial trial;
    for (std::size_t index = 0; index < m_values.size(); ++index) {
        const Tunable& tunable = tunables()[index];
        const int sign = trial.signs.emplace_back(random() % 2 == 0 ? 1 : -1);
        // Rounding at random lets changes of less than 1 count.
        const double centre = std::floor(m_values[index] + fraction(random));
        trial.ahead.*tunable.member = static_cast<int>(withinRange(centre + sign * tunable.step, tunable));
        trial.behind.*tunable.member = static_cast<int>(withinRange(centre - sign * tunable.step, tunable));
    }
    return trial;
}

void Spsa::learn(const Trial& trial, int lead)
{
    const double rate = std::lerp(firstRate, lastRate,
                                  static_cast<double>(m_pairsDone) / static_cast<double>(m_plannedPairs));
    for (std::size_t index = 0; index < m_values.size(); ++index) {
        const Tunable& tunable = tunables()[index];
        m_values[index] =
            withinRange(m_values[index] + rate * lead * trial.signs[index] * tunable.step, tunable);
    }
    ++m_pairsDone;
}

std::string Spsa::toText() const
{
    std::ostringstream text;
    text << pairsComment << m_pairsDone << '\n';
    for (std::size_t index = 0; index < m_values.size(); ++index)
        text << tunables()[index].name << ' ' << m_values[index] << '\n';
    return text.str();
}

} // namespace wuzi::training
