#include "ui/board/record_marks.h"

#include "core/record/formats/sgf_values.h"
#include "core/record/opening_notes.h"
#include "core/rules/protocol.h"

namespace wuzi {

BoardMarks RecordMarks::annotations(const GameRecord& record, NodeId node)
{
    return marksWith(record, node, continuationsOf(record, node));
}

BoardMarks RecordMarks::ownMarks(const GameRecord& record, NodeId node)
{
    return marksWith(record, node, {});
}

BoardMarks RecordMarks::marksWith(const GameRecord& record, NodeId node,
                                  const std::vector<Continuation>& labelled)
{
    using Shape = BoardMark::Shape;
    const int size = record.variant.size;
    std::map<Point, BoardMark> marks;
    for (const BoardMark& offer : offers(record, node, mostOpeningStones))
        marks[offer.point] = offer;
    for (const auto& [point, text] : fromSgfLabels(record.tree.values(node, "LB"), size))
        marks[point] = {.point = point, .text = text};
    for (const Continuation& next : labelled) {
        if (!next.label.isEmpty()) {
            marks[next.point] = {.point = next.point,
                                 .text = next.label,
                                 .isAccented = record.tree.hasFlag(next.node, NodeFlag::Marked),
                                 .description = tr("next move, %1").arg(next.label)};
        }
    }
    for (const auto& [name, shape, description] :
         {std::tuple{"TR", Shape::Triangle, tr("triangle")}, std::tuple{"SQ", Shape::Square, tr("square")},
          std::tuple{"CR", Shape::Circle, tr("circle")}, std::tuple{"MA", Shape::Cross, tr("cross")}}) {
        for (const Point point : fromSgfPoints(record.tree.values(node, name), size)) {
            BoardMark& mark = marks[point];
            mark.point = point;
            mark.shape = shape;
            mark.description = (description + u' ' + mark.text).trimmed();
        }
    }
    BoardMarks all;
    for (const auto& entry : marks)
        all << entry.second;
    return all;
}

BoardMarks RecordMarks::offers(const GameRecord& record, NodeId node, std::size_t mostMoves)
{
    const std::vector<Point> offered = offersAt(record, node, mostMoves);
    const Board board = offered.empty() ? Board() : record.positionAt(node).board();
    BoardMarks marks;
    for (const Point point : offered) {
        if (board.isVacant(point))
            marks << BoardMark{.point = point,
                               .shape = BoardMark::Shape::Circle,
                               .text = "5",
                               .description = tr("offered as the fifth move")};
    }
    return marks;
}

BoardMarks RecordMarks::nextMoves(const GameRecord& record, NodeId node)
{
    BoardMarks marks;
    for (const Continuation& next : continuationsOf(record, node)) {
        const bool isMarked = record.tree.hasFlag(next.node, NodeFlag::Marked);
        if (next.label.isEmpty()) {
            marks << BoardMark{.point = next.point,
                               .shape = isMarked ? BoardMark::Shape::Ghost : BoardMark::Shape::Dot,
                               .stone = record.tree.mover(next.node),
                               .description = isMarked ? tr("next move, flagged") : tr("next move")};
        }
    }
    return marks;
}

BoardMarks RecordMarks::transposed(const std::vector<Continuation>& moves)
{
    BoardMarks marks;
    for (const Continuation& next : moves) {
        marks << BoardMark{.point = next.point,
                           .shape = next.label.isEmpty() ? BoardMark::Shape::Ring : BoardMark::Shape::Circle,
                           .text = next.label,
                           .isAccented = true,
                           .description = tr("next move by transposition %1").arg(next.label).trimmed()};
    }
    return marks;
}

} // namespace wuzi
