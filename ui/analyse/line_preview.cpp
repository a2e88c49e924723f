#include "ui/analyse/line_preview.h"

#include "core/study/study_wording.h"

namespace wuzi {

LinePreview::LinePreview(AnalysePlace& owner) : AnalyseFeature(owner) {}

void LinePreview::serve(LineList& list)
{
    connect(&list, &LineList::previewChanged, this, [this, &list] { showLine(list); });
    connect(&list, &LineList::chosen, this, &LinePreview::addLine);
    // Lines name nodes, which mean nothing in another record.
    connect(&model(), &GameModel::gameAboutToBeReplaced, &list, [&list] { list.setLines({}); });
}

void LinePreview::showLine(const LineList& list)
{
    if (const OfferedLine* line = list.previewed()) {
        m_shown = &list;
        const GameRecord& record = model().record();
        board().setPreview({{BoardScene::of(record, line->from),
                             BoardMark::ghosts(line->moves, record.positionAt(line->from).toMove())}});
    } else if (m_shown == &list) {
        board().setPreview(std::nullopt);
    }
}

void LinePreview::addLine(const OfferedLine& line)
{
    const QString moves = StudyWording::line(line.moves);
    history().addLine(line.from, line.moves, place().keepsMainLine());
    place().say(tr("Added as a variation: %1").arg(moves));
}

} // namespace wuzi
