#include "ui/place/hints.h"

namespace wuzi {

Hints::Hints(BoardPlace& owner) : BoardFeature(owner), m_adviser(model())
{
    bind(Command::Hint, {[this] {
                             place().say(tr("Looking for a good move…"));
                             m_adviser.requestHint();
                         },
                         [this] {
                             return !model().outcome().isOver() && model().opening().isOver() &&
                                    place().awaitsUser() && place().allowsHelp();
                         }});
    connect(&m_adviser, &Adviser::hintReady, this, &Hints::showHint);
    connect(&model(), &GameModel::changed, this, [this] { board().setMarks(this, {}); });
}

void Hints::showHint(Move move, const QString& sentence)
{
    if (!move.isPass()) {
        board().setMarks(this, {{.point = move.point(),
                                 .shape = BoardMark::Shape::Circle,
                                 .isAccented = true,
                                 .description = tr("hint")}});
        // Enter then plays it.
        board().setCursorPoint(move.point());
    }
    place().say(sentence);
}

} // namespace wuzi
