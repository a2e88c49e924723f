#pragma once

#include "core/document/record_edit.h"

namespace wuzi {

/// All that the user has done to one document, moves and edits alike, in one order to undo and redo.
class History {
public:
    struct Step {
        /// The slot of the game that was edited, or shown.
        int slot = 0;
        RecordEdit edit{};
        /// The slots of the file's games before and after, for a step that added, moved or removed one.
        QList<int> orderBefore{};
        QList<int> orderAfter{};
        /// How many of SharedRecord::played() came before it.
        qsizetype playedBefore = 0;
    };

    /// These two are null at either end.
    const Step* toUndo() const { return m_done > 0 ? &m_steps[m_done - 1] : nullptr; }
    const Step* toRedo() const { return m_done < m_steps.size() ? &m_steps[m_done] : nullptr; }
    /// How many steps there are to undo.
    qsizetype depth() const { return m_done; }

    void push(const Step& step);
    void markUndone() { --m_done; }
    void markRedone() { ++m_done; }
    /// For a step that can no longer be taken either way. The others stay.
    void dropToRedo() { m_steps.remove(m_done); }
    void forgetUndone() { m_steps.resize(m_done); }
    /// After a change to the game in `slot` that is no step: what was undone there may no longer fit.
    void forgetUndoneIn(int slot);

private:
    QList<Step> m_steps;
    qsizetype m_done = 0;
};

} // namespace wuzi
