#include "ui/analyse/record/undo_actions.h"

namespace wuzi {

UndoActions::UndoActions(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    // Chinese has one word for taking back a move, and another for undoing anything else.
    bind(Command::Undo,
         {.run = [this] { editor().undo(); },
          .isPossible = [this] { return editor().canUndo(); },
          .text = [this] { return editor().undoName().isEmpty() ? QString() : tr("&Undo", "an edit"); }});
    bind(Command::Redo, {[this] { editor().redo(); }, [this] { return editor().canRedo(); }});
    side().addToRow(SideColumn::Row::Bottom, makeButton(Command::Undo, Icon::Undo));

    connect(&editor(), &Editor::changed, &shell(), &Shell::refresh);
    connect(&editor(), &Editor::longEditStarted, this,
            [this](AnyTask& task) { messages().showProgress(task, tr("Changing the record…")); });
    connect(&editor(), &Editor::undoRefused, this, [this] {
        place().object(tr("That stays, because those moves have since been played in the game, or built on "
                          "by your friend."));
    });
    connect(&editor(), &Editor::editUndone, this,
            [this](const QString& name) { place().say(tr("Undone: %1.").arg(name)); });
    connect(&editor(), &Editor::editRedone, this,
            [this](const QString& name) { place().say(tr("Redone: %1.").arg(name)); });
}

} // namespace wuzi
