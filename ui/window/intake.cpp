#include "ui/window/intake.h"

#include "core/record/formats.h"
#include "core/text/typed_position.h"
#include "ui/analyse/record/open_actions.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace wuzi {

Intake::Intake(AnalysePlace& analyse, const GameModel& game)
    : Feature(analyse.shell(), &analyse), m_analyse(analyse), m_game(game)
{
    bindAnywhere(Command::Paste, {[this] {
                     const QMimeData* data = QGuiApplication::clipboard()->mimeData();
                     const QMimeData nothing;
                     take(data ? *data : nothing);
                 }});
    window().setAcceptDrops(true);
    window().installEventFilter(this);
}

bool Intake::eventFilter(QObject* /*watched*/, QEvent* event)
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
        shell().ifOpen(m_analyse, [&] { take(*drop.mimeData()); });
    return true;
}

void Intake::take(const QMimeData& data)
{
    if (const QUrl file = data.urls().value(0); file.isLocalFile())
        return m_analyse.opener().openFile(file.toLocalFile());

    const QString text = data.text();
    const Variant variant = (m_analyse.isInFront() ? m_analyse.model() : m_game).record().variant;
    const TypedPosition typed = TypedPosition::read(text, variant);
    const Format* format = formatOfText(text);
    const bool isOnePosition =
        format == formatForWriting(".txt") && !QStringView(text).trimmed().contains(u'\n');
    if (typed.error.isEmpty() && !typed.moves.empty()) {
        m_analyse.opener().openMoves(typed.moves, variant);
    } else if (format && !isOnePosition) {
        // An SGF that states no size is for 15×15, whatever is on the board.
        m_analyse.opener().openText(text, format->holds.testFlag(Content::Size) ? Variant{} : variant);
    } else {
        messages().object(typed.error.isEmpty() ? tr("The clipboard holds no moves.") : typed.error);
    }
}

} // namespace wuzi
