#include "core/play/computer_settings.h"

#include <QSettings>

#include <algorithm>

namespace wuzi {

void ComputerSettings::remember(QSettings& settings) const
{
    settings.setValue("computer/milliseconds", static_cast<int>(thinkingTime.count()));
    settings.setValue(resignsKey, resigns);
}

ComputerSettings ComputerSettings::remembered(const QSettings& settings)
{
    ComputerSettings stored{.resigns = settings.value(resignsKey).toBool()};
    if (const std::chrono::milliseconds time{settings.value("computer/milliseconds").toInt()};
        time.count() > 0)
        stored.thinkingTime = std::clamp(time, minThinkingTime, maxThinkingTime);
    return stored;
}

} // namespace wuzi
