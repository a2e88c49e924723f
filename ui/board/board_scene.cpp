#include "ui/board/board_scene.h"

#include <QCoreApplication>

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

BoardMarks BoardMark::forbidden(const Position& position)
{
    BoardMarks marks;
    for (const Foul& foul : position.fouls()) {
        marks << BoardMark{.point = foul.point,
                           .shape = Shape::Cross,
                           .isAccented = true,
                           .description = QCoreApplication::translate("wuzi::BoardWidget", "forbidden")};
    }
    return marks;
}

BoardMarks BoardMark::ghosts(std::span<const Move> line, Stone first)
{
    BoardMarks marks;
    int number = 0;
    for (const Move move : line) {
        const Stone colour = ++number % 2 == 1 ? first : opponent(first);
        if (!move.isPass())
            marks << BoardMark{.point = move.point(),
                               .shape = Shape::Ghost,
                               .text = QString::number(number),
                               .stone = colour};
    }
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
        const Board before = position.board();
        record.applyNode(step, position);
        if (record.hasSetUp(step)) {
            std::erase_if(scene.moveNumbers, [&](const auto& entry) {
                return position.board().at(entry.first) != before.at(entry.first);
            });
            if (scene.lastMove && !scene.moveNumbers.contains(*scene.lastMove))
                scene.lastMove.reset();
        }
        if (!move)
            continue;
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
