#include "core/engine/search/pacing.h"

#include <algorithm>

namespace wuzi::engine {
namespace {

/// The share of the usual time that a move gets when nothing changes from depth to depth.
constexpr double calmShare = 0.5;
constexpr double sharePerUnrest = 0.6;
/// What is left of the past after one more depth.
constexpr double pastWeight = 0.75;
/// A fall of so many points doubles the time, and a larger one does no more.
constexpr double alarmingFall = 100;

} // namespace

void Pacing::noteDepth(Move best, Score score)
{
    const bool hasChanged = m_best && *m_best != best;
    m_unrest = m_unrest * pastWeight + (hasChanged ? 1 : 0);
    m_best = best;

    const double points = score.points();
    const double mean = m_meanScore.value_or(points);
    m_fall = std::clamp(mean - points, 0.0, alarmingFall);
    m_meanScore = mean * pastWeight + points * (1 - pastWeight);
}

std::chrono::milliseconds Pacing::timeDeserved() const
{
    const double share = (calmShare + sharePerUnrest * m_unrest) * (1 + m_fall / alarmingFall);
    return std::chrono::ceil<std::chrono::milliseconds>(m_usualTime * share);
}

} // namespace wuzi::engine
