#pragma once

#include "core/preparation/analyst.h"
#include "ui/place/engine_log.h"

namespace wuzi {

/// An analyst of the known engine with that name, whose talk goes to the place's log; with no name, Wuzi's
/// own.
std::shared_ptr<Analyst> makeAnalyst(const BoardPlace& place, const QString& name);
/// For one that is to use less than the settings allow, such as one of two engines.
std::shared_ptr<Analyst> makeAnalyst(const BoardPlace& place, const QString& name,
                                     const AnalysisSettings& settings);

} // namespace wuzi
