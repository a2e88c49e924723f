#include "ui/analyse/analysts.h"

#include "core/client/engine_player.h"
#include "core/preparation/outside_analyst.h"

namespace wuzi {

std::shared_ptr<Analyst> makeAnalyst(const BoardPlace& place, const QString& name)
{
    return makeAnalyst(place, name, AnalysisSettings::of(place.shell().settings()));
}

std::shared_ptr<Analyst> makeAnalyst(const BoardPlace& place, const QString& name,
                                     const AnalysisSettings& settings)
{
    if (name.isEmpty())
        return std::make_shared<OwnAnalyst>(settings);
    const KnownEngines engines(place.shell().settings());
    auto analyst =
        std::make_shared<OutsideAnalyst>(name, engines.path(name), settings, engines.options(name));
    QObject::connect(
        &analyst->client(), &EngineClient::logged, &place.engineLog(),
        [&log = place.engineLog(), name](const QString& line, bool isSent) { log.add(name, line, isSent); });
    return analyst;
}

} // namespace wuzi
