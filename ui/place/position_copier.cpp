#include "ui/place/position_copier.h"

#include "core/record/formats/sgf.h"
#include "core/record/move_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace wuzi {

PositionCopier::PositionCopier(BoardPlace& owner) : BoardFeature(owner)
{
    bind(Command::CopyPosition, {[this] { copy(); }});
}

void PositionCopier::copy()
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

} // namespace wuzi
