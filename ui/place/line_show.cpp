#include "ui/place/line_show.h"

#include "core/study/shape_wording.h"
#include "core/study/threats.h"
#include "ui/place/shape_marks.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds readingPace{1800};
constexpr std::chrono::milliseconds ghostPace{300};

} // namespace

LineShow::LineShow(BoardWidget& board) : m_board(board)
{
    connect(&m_pace, &QTimer::timeout, this, [this] { showFirst(m_shown + 1); });
}

void LineShow::start(const Position& position, std::vector<Move> line, Stone viewer)
{
    stop();
    m_viewer = viewer;
    m_start = position;
    m_line = std::move(line);
    m_length = m_line.size();
    m_picture = [this](std::size_t stones) { return shapesOfMove(stones - 1); };
    m_pace.start(readingPace);
    showFirst(1);
}

void LineShow::showGhosts(const BoardScene& scene, const BoardMarks& ghosts, bool isAnimated)
{
    const bool isWhole = !isAnimated || (isOn() && !hasMore());
    if (!isOn())
        m_pace.start(ghostPace);
    m_length = std::max<std::size_t>(1, ghosts.size());
    m_picture = [scene, ghosts](std::size_t stones) {
        return BoardWidget::Preview(scene, ghosts.mid(0, static_cast<qsizetype>(stones)));
    };
    showFirst(isWhole ? m_length : std::clamp<std::size_t>(m_shown, 1, m_length));
}

void LineShow::step()
{
    m_pace.stop();
    showFirst(m_shown + 1);
}

void LineShow::stop()
{
    if (!isOn())
        return;
    m_pace.stop();
    m_line.clear();
    m_shown = m_length = 0;
    m_board.setPreview(std::nullopt);
    emit changed();
}

QString LineShow::caption() const
{
    return m_line.empty() ? QString() : ShapeWording::move(positionAfter(m_shown - 1), m_line[m_shown - 1]);
}

Position LineShow::positionAfter(std::size_t moves) const
{
    Position position = m_start;
    for (const Move move : std::span(m_line).first(moves))
        position.play(move);
    return position;
}

BoardWidget::Preview LineShow::shapesOfMove(std::size_t index) const
{
    const Position before = positionAfter(index);
    const Move move = m_line[index];
    const Position after = afterMove(before, move);

    BoardScene scene{.board = after.board(), .winningLine = after.outcome().line};
    BoardMarks marks;
    if (!move.isPass()) {
        scene.lastMove = move.point();
        const MoveEffect effect = effectOf(before, move);
        if (const auto foul = before.foulAt(move.point()))
            marks = BoardMark::explaining(*foul);
        else if (!after.outcome().isOver())
            marks = shapeMarks(effect.makes ? effect.made : threatsOf(after, after.toMove()), after.board(),
                               m_viewer) +
                    BoardMark::forbidden(withTurn(after, Stone::Black));
    }
    return {scene, marks};
}

void LineShow::showFirst(std::size_t stones)
{
    if (stones >= m_length)
        m_pace.stop();
    if (stones > m_length)
        return;
    m_shown = stones;
    m_board.setPreview(m_picture(stones));
    emit changed();
}

} // namespace wuzi
