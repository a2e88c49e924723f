#pragma once

#include "ui/place/undo_actions.h"

namespace wuzi {

/// Edits of the record: its branches, its marks, its orientation and its details.
class EditActions : public Feature {
    Q_OBJECT

public:
    EditActions(const WindowParts& parts, UndoActions& undo);

protected:
    /// Opens the menu of marks for a right click or the Menu key on the board.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addBranchActions();
    void addMarkActions();
    void addSymmetryActions();
    void askForLabel();
    void editDetails();

    UndoActions& m_undo;
    QMenu* m_marks = nullptr;
};

} // namespace wuzi
