#include "ui/analyse/record/undo_actions.h"

namespace wuzi {

UndoActions::UndoActions(AnalysePlace& owner) : AnalyseFeature(owner)
{
    // Chinese has one word for taking back a move, and another for undoing anything else.
    bind(Command::Undo,
         {.run = [this] { history().undo(); },
          .isPossible = [this] { return history().canUndo(); },
          .text = [this] { return history().undoName().isEmpty() ? QString() : tr("&Undo", "an edit"); }});
    bind(Command::Redo, {[this] { history().redo(); }, [this] { return history().canRedo(); }});
    side().addToRow(SideColumn::Row::Bottom, makeButton(Command::Undo, Icon::Undo));

    connect(&history(), &History::changed, this, &UndoActions::followHistory);
    connect(&history(), &History::editUndone, this,
            [this](const QString& name) { place().say(tr("Undone: %1.").arg(name)); });
    connect(&history(), &History::editRedone, this,
            [this](const QString& name) { place().say(tr("Redone: %1.").arg(name)); });
}

void UndoActions::followHistory()
{
    if (history().isBusy())
        m_longEdit.start(tr("Changing the record…"), [this] { history().cancel(); });
    else
        m_longEdit.end();
    shell().refresh();
}

} // namespace wuzi
