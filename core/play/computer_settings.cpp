#include "core/play/computer_settings.h"

#include <QSettings>

#include <algorithm>

namespace wuzi {

void ComputerSettings::remember(QSettings& settings) const
{
    settings.setValue("computer/milliseconds", static_cast<int>(thinkingTime.count()));
    settings.setValue(resignsKey, resigns);
    settings.setValue(pondersKey, ponders);
}

ComputerSettings ComputerSettings::remembered(const QSettings& settings)
{
    ComputerSettings stored{.resigns = settings.value(resignsKey).toBool(),
                            .ponders = settings.value(pondersKey, true).toBool()};
    if (const std::chrono::milliseconds time{settings.value("computer/milliseconds").toInt()};
        time.count() > 0)
        stored.thinkingTime = std::clamp(time, minThinkingTime, maxThinkingTime);
    return stored;
}

} // namespace wuzi
