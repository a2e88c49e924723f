#pragma once

#include "ui/analyse/analyse_feature.h"

namespace wuzi {

/// Opens the editor of puzzle sets on the position in hand, and remembers the set.
class PuzzleSetTool : public AnalyseFeature {
    Q_OBJECT

public:
    PuzzleSetTool(BoardPlace& owner, Tabs& tabs);

signals:
    void solvingWanted(const QString& path);
    void sheetWanted(const QString& path);

private:
    void open();
};

} // namespace wuzi
