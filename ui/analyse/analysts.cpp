#include "ui/analyse/analysts.h"

#include "core/client/engine_player.h"
#include "core/preparation/outside_analyst.h"

namespace wuzi {

std::shared_ptr<Analyst> makeAnalyst(const BoardPlace& place, const QString& name)
{
    QSettings& settings = place.shell().settings();
    if (name.isEmpty())
        return std::make_shared<OwnAnalyst>(AnalysisSettings::of(settings));
    auto analyst = std::make_shared<OutsideAnalyst>(name, KnownEngines(settings).path(name),
                                                    AnalysisSettings::of(settings));
    QObject::connect(
        &analyst->client(), &EngineClient::logged, &place.engineLog(),
        [&log = place.engineLog(), name](const QString& line, bool isSent) { log.add(name, line, isSent); });
    return analyst;
}

} // namespace wuzi
