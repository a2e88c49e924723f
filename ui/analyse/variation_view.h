#pragma once

#include "core/record/position_index.h"
#include "core/support/background_job.h"
#include "ui/analyse/analyse_place.h"

namespace wuzi {

class MovesPanel;

/// Shows the record beside the board and on it. A game that was played here gets only its list of moves,
/// until more is asked for.
class VariationView : public AnalyseFeature {
    Q_OBJECT

public:
    explicit VariationView(AnalysePlace& owner);

private:
    void updateTexts() override;
    void followNewRecord();
    void showRecord();
    void showPanel();
    void setComment(const QString& text);
    void showTree(bool isShown);

    bool m_showsTree = true;
    std::vector<Continuation> m_transposed;
    /// Made when it is first needed.
    MovesPanel* m_panel = nullptr;
    PositionIndex m_index;
    BackgroundJob<PositionIndex> m_indexing;
};

} // namespace wuzi
