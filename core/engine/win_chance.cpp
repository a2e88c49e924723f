#include "core/engine/win_chance.h"

#include "core/engine/calibration.h"

#include <algorithm>
#include <cmath>

namespace wuzi {
namespace {

static_assert(engine::fittedChanceScales.size() == allRules.size());
constexpr double leastDoubt = 0.01;

double logistic(Score score, double scale)
{
    return std::clamp(1 / (1 + std::exp(-score.points() / scale)), leastDoubt, 1 - leastDoubt);
}

} // namespace

double winChance(Score score, Rule rule)
{
    if (score.isProven())
        return score.isWin() ? 1 : 0;
    return logistic(score, engine::fittedChanceScales[static_cast<std::size_t>(rule)]);
}

double fitChanceScale(std::span<const ScoredResult> samples)
{
    const auto surprise = [&](double scale) {
        double sum = 0;
        for (const auto& [score, result] : samples) {
            const double chance = logistic(score, scale);
            sum -= result * std::log(chance) + (1 - result) * std::log(1 - chance);
        }
        return sum;
    };
    double low = 10;
    double high = Score::maxEstimate;
    while (high - low > 0.5) {
        const double third = (high - low) / 3;
        if (surprise(low + third) < surprise(high - third))
            high -= third;
        else
            low += third;
    }
    return std::round(low);
}

} // namespace wuzi
