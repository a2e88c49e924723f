#include "ui/print/diagram.h"

#include "core/rules/protocol.h"
#include "ui/board/record_marks.h"

#include <ranges>

namespace wuzi {

Diagram Diagram::of(const GameRecord& record, NodeId node, std::optional<int> firstNumber)
{
    Diagram diagram =
        ofScene(BoardScene::of(record, node), RecordMarks::annotations(record, node), firstNumber);
    diagram.addOffers(record, node);
    return diagram;
}

Diagram Diagram::ofScene(BoardScene scene, const BoardMarks& marks, std::optional<int> firstNumber)
{
    std::erase_if(scene.moveNumbers,
                  [&](const auto& entry) { return !firstNumber || entry.second < *firstNumber; });
    return {scene.board, scene.moveNumbers, marks};
}

void Diagram::addOffers(const GameRecord& record, NodeId node)
{
    if (std::ranges::count(numbers | std::views::values, mostOpeningStones) == 0)
        return;
    for (const BoardMark& offer : RecordMarks::offers(record, node, SIZE_MAX)) {
        if (std::ranges::count(marks, offer.point, &BoardMark::point) == 0)
            marks << offer;
    }
}

Diagram Diagram::ofLine(const Position& position, std::span<const Move> line)
{
    Diagram diagram;
    Position now = position;
    int number = 0;
    for (const Move move : line) {
        ++number;
        if (!move.isPass() && now.board().isVacant(move.point()))
            diagram.numbers[move.point()] = number;
        now.play(move);
    }
    diagram.board = now.board();
    return diagram;
}

QRect Diagram::region(const DiagramStyle& style) const
{
    constexpr int rim = 2;
    constexpr int leastSide = 7;
    const int size = board.size();
    QRect used;
    const auto use = [&](Point point) { used |= QRect(point.column, size - 1 - point.row, 1, 1); };
    for (const Point point : board.points()) {
        if (!board.isVacant(point))
            use(point);
    }
    for (const BoardMark& mark : style.showsMarks ? marks : BoardMarks()) {
        use(mark.point);
        if (mark.shape == BoardMark::Shape::Outline)
            use(mark.end);
    }
    std::ranges::for_each(alsoInView, use);
    if (!style.isCropped || used.isEmpty())
        return {0, 0, size, size};

    // A square, so that the diagrams of a page line up.
    const int side = std::min(size, std::max({used.width() + 2 * rim, used.height() + 2 * rim, leastSide}));
    const auto startFor = [&](int first, int length) {
        return std::clamp(first - (side - length) / 2, 0, size - side);
    };
    return {startFor(used.left(), used.width()), startFor(used.top(), used.height()), side, side};
}

} // namespace wuzi
