#include "core/people/sparring.h"

#include <QSettings>

#include <algorithm>

namespace wuzi {
namespace {

// In tenths of a level.
constexpr int firstStep = 8;
constexpr int lastStep = 2;

} // namespace

Sparring Sparring::after(bool personWon) const
{
    const int step = std::max(lastStep, firstStep - games);
    return {std::clamp(strength + (personWon ? step : -step), weakest, strongest), games + 1};
}

int Sparring::levelForMove(int level, int tenths, std::uint64_t chance)
{
    return static_cast<int>(chance % 10) < tenths ? level + 1 : level;
}

Sparring Sparring::remembered(const QSettings& settings, const QString& key, int firstLevel)
{
    return {std::clamp(settings.value(key + "/strength", 10 * firstLevel).toInt(), weakest, strongest),
            std::max(0, settings.value(key + "/games").toInt())};
}

void Sparring::remember(QSettings& settings, const QString& key) const
{
    settings.setValue(key + "/strength", strength);
    settings.setValue(key + "/games", games);
}

} // namespace wuzi
