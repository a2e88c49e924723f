#include "ui/window/clipboard_actions.h"

#include "core/record/formats.h"
#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"
#include "core/text/typed_position.h"
#include "ui/board/record_marks.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace wuzi {

ClipboardActions::ClipboardActions(const WindowParts& parts, DocumentSession& session, OpenActions& opener)
    : Feature(parts), m_session(session), m_opener(opener)
{
    addAction(menus().edit, QT_TR_NOOP("&Copy the position"), {{"Ctrl+C"}}, [this] { copyPosition(); });
    addAction(menus().edit, QT_TR_NOOP("Copy as a p&icture"), {{"Ctrl+Shift+C"}}, [this] { copyPicture(); });
    addAction(menus().edit, QT_TR_NOOP("&Paste a position or record"), {{"Ctrl+V"}}, [this] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        const QMimeData nothing;
        take(data ? *data : nothing);
    });
    menus().edit->addSeparator();
    window().setAcceptDrops(true);
    window().installEventFilter(this);
}

bool ClipboardActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto& drop = static_cast<QDropEvent&>(*event);
    if (!drop.mimeData()->hasText())
        return false;
    // Never a move, after which the other program would delete its file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop)
        take(*drop.mimeData());
    return true;
}

void ClipboardActions::copyPosition()
{
    const GameRecord line = model().record().lineTo(model().currentNode());
    const std::vector<Move> moves = line.mainLine();
    // A position string cannot tell of set-up stones, or of a side that moves twice.
    const QByteArray sgf = writeSgf(line);
    const QString text = sgf == writeSgf(GameRecord::fromMoves(line.variant, moves)) ? toQString(moves) : sgf;
    if (text.isEmpty()) {
        messages().object(tr("There are no moves to copy."));
        return;
    }
    QGuiApplication::clipboard()->setText(text);
    messages().say(tr("The position has been copied."));
}

void ClipboardActions::copyPicture()
{
    m_picture.start([record = model().record(), node = model().currentNode(), style = board().boardStyle()](
                        const Progress& /*progress*/) { return RecordMarks::picture(record, node, style); },
                    [this](const QImage& picture) {
                        QGuiApplication::clipboard()->setImage(picture);
                        messages().say(tr("The board has been copied as a picture."));
                    });
}

void ClipboardActions::take(const QMimeData& data)
{
    if (const QUrl file = data.urls().value(0); file.isLocalFile())
        return m_opener.openFile(file.toLocalFile());

    const QString text = data.text();
    const GameSetup setup{model().record().variant};
    const TypedPosition typed = TypedPosition::read(text, setup.variant);
    const Format* format = formatOfText(text);
    const bool isOnePosition =
        format == formatForWriting(".txt") && !QStringView(text).trimmed().contains(u'\n');
    if (typed.error.isEmpty() && !typed.moves.empty()) {
        const GameRecord record = setup.newRecord(QDateTime::currentDateTime(), typed.moves);
        model().start(record, record.tree.endOfLine(NodeId::Root));
    } else if (format && !isOnePosition) {
        // An SGF that states no size is for 15×15, whatever is on the board.
        m_session.openText(text, format->holds.testFlag(Content::Size) ? Variant{} : setup.variant);
    } else {
        messages().object(typed.error.isEmpty() ? tr("The clipboard holds no moves.") : typed.error);
    }
}

} // namespace wuzi
