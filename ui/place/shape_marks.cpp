#include "ui/place/shape_marks.h"

#include "core/study/shape_wording.h"

namespace wuzi {

BoardMarks shapeMarks(const LineShapes& shapes, const Board& board, Stone viewer)
{
    BoardMarks marks;
    for (const LineShape& shape : shapes) {
        marks << BoardMark::outline(shape.stones);
        marks.last().isAccented = viewer != Stone::None;
        marks.last().isChance = shape.colour == viewer;
        for (const Point stone : shape.stones) {
            const auto isGhostThere = [&](const BoardMark& mark) {
                return mark.shape == BoardMark::Shape::Ghost && mark.point == stone;
            };
            if (board.isVacant(stone) && std::ranges::none_of(marks, isGhostThere))
                marks << BoardMark{.point = stone,
                                   .shape = BoardMark::Shape::Ghost,
                                   .stone = shape.colour,
                                   .description = ShapeWording::thing(shape.kind)};
        }
    }
    return marks;
}

BoardMark hintMark(Point point)
{
    return {.point = point,
            .shape = BoardMark::Shape::Circle,
            .isAccented = true,
            .description = ShapeWording::tr("hint"),
            .isChance = true};
}

} // namespace wuzi
