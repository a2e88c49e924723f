#include "core/preparation/analysis_settings.h"

#include "core/engine/search.h"

#include <QThread>

namespace wuzi {

AnalysisSettings::Number AnalysisSettings::threads()
{
    const int cores = std::min(QThread::idealThreadCount(), Search::maxThreads);
    return {"study/threads", 1, cores, std::max(1, cores - 1)};
}

AnalysisSettings AnalysisSettings::share(int index, int count) const
{
    return {std::max(1, (threadCount + count - 1 - index) / count), tableBytes / count};
}

AnalysisSettings AnalysisSettings::of(const QSettings& settings)
{
    return {threads().in(settings), static_cast<std::size_t>(tableMebibytes.in(settings)) << 20};
}

} // namespace wuzi
