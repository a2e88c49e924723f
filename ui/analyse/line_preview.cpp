#include "ui/analyse/line_preview.h"

#include "core/document/additions.h"
#include "core/study/stored_review.h"
#include "core/study/study_wording.h"

namespace wuzi {

LinePreview::LinePreview(const WindowParts& parts, UndoActions& undo) : Feature(parts), m_undo(undo) {}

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
    RecordEdit edit;
    model().edit([&](GameRecord& record) {
        NodeId place = model().currentNode();
        NodeId from = line.from;
        // A result belongs to the end of the main line, which an empty node keeps where it is.
        if (record.result().isOver() && from == record.tree.endOfLine(NodeId::Root)) {
            if (from != NodeId::Root && !record.tree.move(from) && !record.hasSetUp(from))
                from = record.tree.parent(from);
            else if (const NodeId end = record.tree.addChild(from, Stone::None); place == from)
                place = end;
        }
        edit = prepareAdditions(record, tr("adding a variation"),
                                [&](GameRecord& target) { addVariation(target, from, line.moves, true); });
        return place;
    });
    m_undo.perform(edit);
    messages().say(tr("Added as a variation: %1").arg(StudyWording::line(line.moves)));
}

} // namespace wuzi
