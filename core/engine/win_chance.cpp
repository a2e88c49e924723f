#include "core/engine/win_chance.h"

#include "core/engine/calibration.h"

#include <algorithm>
#include <cmath>

namespace wuzi {

static_assert(engine::fittedChanceScales.size() == allRules.size());

double winChance(Score score, Rule rule)
{
    if (score.isProven())
        return score.isWin() ? 1 : 0;
    return winChanceAtScale(score.points(), engine::fittedChanceScales[static_cast<std::size_t>(rule)]);
}

double winChanceAtScale(int points, double scale)
{
    constexpr double leastDoubt = 0.01;
    return std::clamp(1 / (1 + std::exp(-points / scale)), leastDoubt, 1 - leastDoubt);
}

} // namespace wuzi
