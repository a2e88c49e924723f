#pragma once

#include "core/record/position_index.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class MovesPanel;

/// Shows the record beside the board and on it. A game that was played here gets only its list of moves,
/// until more is asked for.
class VariationView : public AnalyseFeature {
    Q_OBJECT

public:
    VariationView(BoardPlace& owner, Tabs& tabs);

    bool isStudying() const { return m_showsTree && m_panel; }
    /// Starts studying, and brings the panel to the front.
    void raise();
    /// Puts these above and below the tree. They are shown while studying.
    void surround(QWidget* above, QWidget* below);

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
    void showTree(bool isShown);

    bool m_showsTree = true;
    std::vector<Continuation> m_transposed;
    /// Made when they are first needed.
    QScrollArea* m_page = nullptr;
    MovesPanel* m_panel = nullptr;
    QWidgetList m_surroundings;
    PositionIndex m_index;
    Task<PositionIndex> m_indexing;
};

} // namespace wuzi
