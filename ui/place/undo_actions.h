#pragma once

#include "core/document/record_edit.h"
#include "ui/place/feature.h"

#include <QUndoStack>

namespace wuzi {

/// Undoes the last change, whether a move or an edit. Moves are the table's to take back; edits are on a
/// stack, each with the count of moves at which it was made, which tells whose turn it is to be undone.
class UndoActions : public Feature {
    Q_OBJECT

public:
    explicit UndoActions(const WindowParts& parts);
    ~UndoActions() override;

    /// Makes an edit that can be undone.
    void perform(const RecordEdit& edit);

private:
    void updateTexts() override;
    bool isEditNext() const;
    void undo();
    void redo();
    int movesAtEdit(int index) const;
    bool isAtDeclaredEnd() const;

    QAction* m_undo = nullptr;
    QUndoStack m_edits;
    /// Moves and resignations made, less those taken back.
    int m_moves = 0;
};

} // namespace wuzi
