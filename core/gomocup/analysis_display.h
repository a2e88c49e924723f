#pragma once

#include "core/engine/search.h"

#include <QStringList>

namespace wuzi::gomocup {

/// How a manager wants to hear of a search.
struct AnalysisDisplay {
    /// Yixin-Board marks the best and the lost points, and its points are row, column.
    bool isYixinBoard = false;
    /// Adds the INFO lines from which Yixin-Board labels its points. Piskvork would take them for errors.
    bool hasDetail = false;

    QStringList describe(const SearchReport& report, Variant variant) const;
};

} // namespace wuzi::gomocup
