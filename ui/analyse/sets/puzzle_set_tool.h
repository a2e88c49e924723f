#pragma once

#include "ui/analyse/analyse_place.h"

namespace wuzi {

/// Opens the editor of puzzle sets on the position in hand, and remembers the set.
class PuzzleSetTool : public AnalyseFeature {
public:
    explicit PuzzleSetTool(AnalysePlace& owner);

private:
    void open();
};

} // namespace wuzi
