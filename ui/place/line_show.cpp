#include "ui/place/line_show.h"

#include "core/study/shape_wording.h"
#include "core/study/threats.h"
#include "ui/board/board_widget.h"
#include "ui/place/shape_marks.h"

namespace wuzi {
namespace {

/// Long enough to read the caption.
constexpr std::chrono::milliseconds stonePace{1800};

} // namespace

LineShow::LineShow(BoardWidget& board) : m_board(board)
{
    m_pace.setInterval(stonePace);
    connect(&m_pace, &QTimer::timeout, this, &LineShow::showNext);
}

void LineShow::start(const Position& position, std::vector<Move> line)
{
    stop();
    m_start = position;
    m_line = std::move(line);
    m_pace.start();
    showNext();
}

void LineShow::step()
{
    m_pace.stop();
    showNext();
}

void LineShow::stop()
{
    if (!isOn())
        return;
    m_pace.stop();
    m_line.clear();
    m_shown = 0;
    m_board.setPreview(std::nullopt);
    emit changed();
}

QString LineShow::caption() const
{
    return isOn() ? ShapeWording::move(positionAfter(m_shown - 1), m_line[m_shown - 1]) : QString();
}

Position LineShow::positionAfter(std::size_t moves) const
{
    Position position = m_start;
    for (const Move move : std::span(m_line).first(moves))
        position.play(move);
    return position;
}

void LineShow::showNext()
{
    if (m_shown + 1 >= m_line.size())
        m_pace.stop();
    if (!hasMore())
        return;
    const Position before = positionAfter(m_shown);
    const Move move = m_line[m_shown];
    const Position after = afterMove(before, move);
    ++m_shown;

    BoardScene scene{.board = after.board(), .winningLine = after.outcome().line};
    BoardMarks marks;
    if (!move.isPass()) {
        scene.lastMove = move.point();
        const MoveEffect effect = effectOf(before, move);
        if (const auto foul = before.foulAt(move.point()))
            marks = BoardMark::explaining(*foul);
        else if (!after.outcome().isOver())
            marks = shapeMarks(effect.makes ? effect.made : threatsOf(after, after.toMove()), after.board()) +
                    BoardMark::forbidden(withTurn(after, Stone::Black));
    }
    m_board.setPreview({{scene, marks}});
    emit changed();
}

} // namespace wuzi
