#include "ui/board/board_scene.h"

namespace wuzi {

BoardMark BoardMark::outline(const std::vector<Point>& line)
{
    return {.point = line.front(), .shape = Shape::Outline, .isAccented = true, .end = line.back()};
}

BoardMarks BoardMark::explaining(const Foul& foul)
{
    BoardMarks marks{{.point = foul.point, .shape = Shape::Cross, .isAccented = true}};
    for (const auto& shape : foul.shapes)
        marks << outline(shape);
    return marks;
}

BoardScene BoardScene::of(const GameRecord& record, NodeId node)
{
    BoardScene scene;
    Position position(record.variant);
    int number = 0;
    for (const NodeId step : record.tree.pathTo(node)) {
        const auto move = record.tree.move(step);
        const bool placesStone = move && !move->isPass() && position.board().isVacant(move->point());
        record.applyNode(step, position);
        if (!move) {
            std::erase_if(scene.moveNumbers,
                          [&](const auto& entry) { return position.board().isVacant(entry.first); });
            continue;
        }
        ++number;
        scene.lastMove = placesStone ? std::optional(move->point()) : std::nullopt;
        if (placesStone)
            scene.moveNumbers[move->point()] = number;
    }
    scene.board = position.board();
    scene.winningLine = position.outcome().line;
    return scene;
}

} // namespace wuzi
