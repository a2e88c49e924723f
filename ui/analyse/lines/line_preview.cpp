#include "ui/analyse/lines/line_preview.h"

#include "core/study/study_wording.h"

namespace wuzi {

LinePreview::LinePreview(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    m_nextStone.setInterval(std::chrono::milliseconds{300});
    connect(&m_nextStone, &QTimer::timeout, this, [this] {
        ++m_stonesShown;
        showLine(*m_shown);
    });
}

void LinePreview::serve(LineList& list)
{
    connect(&list, &LineList::previewChanged, this, [this, &list] { showLine(list); });
    connect(&list, &LineList::chosen, this, &LinePreview::addLine);
    // Lines name nodes, which mean nothing in another record.
    connect(&model(), &GameModel::gameAboutToBeReplaced, &list, [&list] { list.setLines({}); });
}

BoardMarks LinePreview::ghostsOf(const OfferedLine& line) const
{
    const GameRecord& record = model().record();
    BoardMarks ghosts = BoardMark::ghosts(line.moves, record.positionAt(line.from).toMove());
    const auto movesMade = shell().isOn(Command::MoveNumbers) ? record.movesTo(line.from).size() : 0;
    for (BoardMark& ghost : ghosts)
        ghost.text = QString::number(ghost.text.toUInt() + movesMade);
    return ghosts;
}

void LinePreview::showLine(const LineList& list)
{
    const OfferedLine* line = list.previewed();
    if (!line || line->moves.empty()) {
        if (m_shown != &list)
            return;
        m_shown = nullptr;
        m_nextStone.stop();
        return board().setPreview(std::nullopt);
    }
    if (m_shown != &list || m_firstMove != line->moves.front()) {
        m_stonesShown = 1;
        m_nextStone.start();
    }
    m_shown = &list;
    m_firstMove = line->moves.front();
    const BoardMarks ghosts = ghostsOf(*line);
    if (!shell().isOn(Command::Animation) || m_stonesShown >= ghosts.size()) {
        m_stonesShown = std::numeric_limits<int>::max();
        m_nextStone.stop();
    }
    board().setPreview({{BoardScene::of(model().record(), line->from), ghosts.mid(0, m_stonesShown)}});
}

void LinePreview::addLine(const OfferedLine& line)
{
    const QString moves = StudyWording::line(line.moves);
    editor().addLine(line.from, line.moves);
    place().say(tr("Added as a variation: %1").arg(moves));
}

} // namespace wuzi
