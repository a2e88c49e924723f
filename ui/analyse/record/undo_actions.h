#pragma once

#include "ui/analyse/analyse_feature.h"

namespace wuzi {

/// Undo and Redo, for moves and edits alike.
class UndoActions : public AnalyseFeature {
    Q_OBJECT

public:
    UndoActions(BoardPlace& owner, Tabs& tabs);
};

} // namespace wuzi
