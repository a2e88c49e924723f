#include "ui/place/export_actions.h"

#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"
#include "core/support/safe_files.h"
#include "ui/board/record_marks.h"
#include "ui/place/save_actions.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace wuzi {

ExportActions::ExportActions(BoardPlace& owner) : BoardFeature(owner)
{
    bind(Command::CopyPosition, {[this] { copyPosition(); }});
    bind(Command::CopyPicture, {[this] { copyPicture(); }});
    bind(Command::ExportPicture, {[this] {
             askForPath(place(), tr("Export as a picture"), {tr("PNG picture (*.png)")},
                        [this](const QString& path) { savePicture(path); });
         }});
}

void ExportActions::copyPosition()
{
    const GameRecord line = model().record().lineTo(model().currentNode());
    const std::vector<Move> moves = line.mainLine();
    // A position string cannot tell of set-up stones, or of a side that moves twice.
    const QByteArray sgf = writeSgf(line);
    const QString text = sgf == writeSgf(GameRecord::fromMoves(line.variant, moves)) ? toQString(moves) : sgf;
    if (text.isEmpty()) {
        place().object(tr("There are no moves to copy."));
        return;
    }
    QGuiApplication::clipboard()->setText(text);
    place().say(tr("The position has been copied."));
}

void ExportActions::copyPicture()
{
    m_picture.start([record = model().record(), node = model().currentNode(), style = board().boardStyle()](
                        const Progress& /*progress*/) { return RecordMarks::picture(record, node, style); },
                    [this](const QImage& picture) {
                        QGuiApplication::clipboard()->setImage(picture);
                        place().say(tr("The board has been copied as a picture."));
                    });
}

void ExportActions::savePicture(const QString& path)
{
    m_painter.start(
        [this, path, record = model().record(), node = model().currentNode(), style = board().boardStyle()] {
            QBuffer png;
            RecordMarks::picture(record, node, style).save(&png, "PNG");
            m_painter.post([this, name = QFileInfo(path).fileName(), error = replaceFile(path, png.data())] {
                if (error.isEmpty())
                    place().say(tr("Saved as “%1”.").arg(name));
                else
                    messages().showNotice(
                        tr("“%1” could not be saved; any old file is unchanged. %2").arg(name, error));
            });
        });
}

} // namespace wuzi
