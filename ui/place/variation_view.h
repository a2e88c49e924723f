#pragma once

#include "core/record/position_index.h"
#include "core/support/background_job.h"
#include "ui/place/undo_actions.h"

namespace wuzi {

class MovesPanel;

/// Shows the record beside the board and on it. A game in play gets only its list of moves, until more is
/// asked for.
class VariationView : public Feature {
    Q_OBJECT

public:
    VariationView(const WindowParts& parts, UndoActions& undo);

protected:
    /// While the tree is shown, the wheel over the board walks the record.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void updateTexts() override;
    void followNewRecord();
    void showRecord();
    void showPanel();
    void setComment(const QString& text);
    std::vector<Continuation> transposedMoves() const;

    UndoActions& m_undo;
    QAction* m_isStudying = nullptr;
    QAction* m_showsNextMoves = nullptr;
    QAction* m_goToTransposition = nullptr;
    /// Made when it is first needed.
    MovesPanel* m_panel = nullptr;
    /// What a touchpad has turned towards the next step.
    int m_wheelAngle = 0;
    PositionIndex m_index;
    BackgroundJob<PositionIndex> m_indexing;
};

} // namespace wuzi
