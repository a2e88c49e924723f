#include "ui/window/undo_actions.h"

namespace wuzi {

UndoActions::UndoActions(const WindowParts& parts) : Feature(parts)
{
    QMenu* menu = menus().game;
    QAction* undo = addAction(menu, QT_TR_NOOP("&Undo"), {{"Ctrl+Z"}}, [this] { table().undo(); });
    QAction* redo =
        addAction(menu, QT_TR_NOOP("&Redo"), {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}, [this] { table().redo(); });
    enableWhile(undo, [this] { return table().canUndo(); });
    enableWhile(redo, [this] { return model().canRedo(); });
    menu->addSeparator();
    side().addButton(SideColumn::Place::Bottom, undo);
}

} // namespace wuzi
