#pragma once

#include "ui/analyse/analyse_place.h"

namespace wuzi {

/// Undo and Redo, for moves and edits alike.
class UndoActions : public AnalyseFeature {
    Q_OBJECT

public:
    explicit UndoActions(AnalysePlace& owner);

private:
    void followHistory();

    ProgressRow m_longEdit{messages()};
};

} // namespace wuzi
