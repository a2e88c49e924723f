#include "ui/window/clipboard_actions.h"

#include "core/game/typed_position.h"
#include "core/record/move_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace wuzi {

ClipboardActions::ClipboardActions(const WindowParts& parts) : Feature(parts)
{
    addAction(menus().edit, QT_TR_NOOP("&Copy the position"), {{"Ctrl+C"}}, [this] { copyPosition(); });
    addAction(menus().edit, QT_TR_NOOP("&Paste a position"), {{"Ctrl+V"}}, [this] { pastePosition(); });
}

void ClipboardActions::copyPosition()
{
    const QString text = toQString(model().record().movesTo(model().currentNode()));
    if (text.isEmpty()) {
        messages().object(tr("There are no moves to copy."));
        return;
    }
    QGuiApplication::clipboard()->setText(text);
    messages().say(tr("The position has been copied."));
}

void ClipboardActions::pastePosition()
{
    const GameSetup setup{model().record().variant};
    const TypedPosition typed = TypedPosition::read(QGuiApplication::clipboard()->text(), setup.variant);
    if (!typed.error.isEmpty() || typed.moves.empty()) {
        messages().object(typed.error.isEmpty() ? tr("The clipboard holds no moves.") : typed.error);
        return;
    }
    const GameRecord record = setup.newRecord(QDateTime::currentDateTime(), typed.moves);
    model().start(record, record.tree.endOfLine(NodeId::Root));
}

} // namespace wuzi
