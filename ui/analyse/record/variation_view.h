#pragma once

#include "core/record/position_index.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class MovesPanel;
class Overlay;
class Workbench;

/// Shows the record beside the board and on it. The plain workbench gets only its list of moves.
class VariationView : public AnalyseFeature {
    Q_OBJECT

public:
    VariationView(BoardPlace& owner, Tabs& tabs, Workbench& bench, Overlay& overlay);

    /// What the record has for the position on the board, here or elsewhere.
    std::vector<Continuation> nextMoves() const;
    /// Where the record has `position`: at the end of `moves`, or else anywhere. NodeId::None if it has not.
    NodeId find(const Position& position, const std::vector<Move>& moves) const;

signals:
    /// After any change of the record, of the place in it, or of what is shown.
    void shown();

private:
    void updateTexts() override;
    void followNewRecord();
    void showRecord();
    void showPanel();
    void setComment(const QString& text);
    void revealNewMarks();

    Workbench& m_bench;
    Overlay& m_overlay;
    /// The shapes and labels of the node that was last shown.
    std::pair<NodeId, Properties> m_shownMarks{NodeId::None, {}};
    std::vector<Continuation> m_transposed;
    /// Made when it is first needed.
    MovesPanel* m_panel = nullptr;
    PositionIndex m_index;
    Task<PositionIndex> m_indexing;
};

} // namespace wuzi
