#include "core/study/threats.h"

#include "core/rules/five.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr int lineReach = fiveLength - 1;

/// `shape.stones` are those of the five or open four that a stone on `point` makes.
void addThreat(LineShapes& threats, LineShape shape, Point point)
{
    std::erase(shape.stones, point);
    auto known = std::ranges::find(threats, shape.stones, &LineShape::stones);
    if (known == threats.end())
        known = threats.insert(known, shape);
    else if (shape.kind == LineShape::Kind::Four)
        known->kind = LineShape::Kind::OpenFour;
    known->points.push_back(point);
}

/// The open four that a stone on `point` makes along `direction`; empty if it makes none.
std::vector<Point> openFourAt(const Position& position, Point point, Direction direction, Stone colour)
{
    const Run run = runThrough(position.board(), point, direction, colour);
    if (run.length != lineReach)
        return {};
    Board board = position.board();
    board.set(point, colour);
    const auto wins = [&](Point end) {
        return board.isVacant(end) && !winningLine(board, end, colour, position.variant().rule).empty();
    };
    const bool isOpen = wins(run.before()) && wins(run.after()) && !withTurn(position, colour).foulAt(point);
    return isOpen ? run.points() : std::vector<Point>();
}

} // namespace

bool LineShape::hasGap() const
{
    const int span = std::max(std::abs(stones.back().column - stones.front().column),
                              std::abs(stones.back().row - stones.front().row));
    return span >= std::ssize(stones);
}

LineShapes standingThreats(const Position& position, Stone colour)
{
    const Board& board = position.board();
    LineShapes threats;
    const std::vector<Point> fives = winningPoints(position, colour);
    for (const Point point : fives) {
        addThreat(threats,
                  {LineShape::Kind::Four, colour, winningLine(board, point, colour, position.variant().rule)},
                  point);
    }
    for (const Point point : board.points()) {
        if (!board.isVacant(point) || std::ranges::count(fives, point) != 0)
            continue;
        for (const Direction direction : lineDirections) {
            if (const auto four = openFourAt(position, point, direction, colour); !four.empty())
                addThreat(threats, {LineShape::Kind::OpenThree, colour, four}, point);
        }
    }
    return threats;
}

std::optional<Point> forbiddenBlockIn(Position position, std::span<const Move> line)
{
    if (!traitsOf(position.variant().rule).restrictsBlack)
        return std::nullopt;
    for (const Move move : line) {
        if (position.toMove() == Stone::Black) {
            const std::vector<Point> blocks = winningPoints(position, Stone::White);
            if (blocks.size() == 1 && position.foulAt(blocks.front()))
                return blocks.front();
        }
        position.play(move);
    }
    return std::nullopt;
}

bool makesFour(const Position& position, Move move)
{
    return !winningPoints(afterMove(position, move), position.toMove()).empty();
}

Position afterMove(Position position, Move move)
{
    position.play(move);
    return position;
}

Position withTurn(Position position, Stone colour)
{
    position.setToMove(colour);
    return position;
}

} // namespace wuzi
