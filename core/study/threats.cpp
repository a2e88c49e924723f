#include "core/study/threats.h"

#include "core/rules/five.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr int lineReach = fiveLength - 1;

void addThreat(std::vector<StandingThreat>& threats, StandingThreat::Kind kind, std::vector<Point> stones,
               Point point)
{
    std::erase(stones, point);
    const auto known = std::ranges::find(threats, stones, &StandingThreat::stones);
    if (known == threats.end()) {
        threats.push_back({kind, stones, {point}});
        return;
    }
    known->points.push_back(point);
    if (kind == StandingThreat::Kind::Four)
        known->kind = StandingThreat::Kind::OpenFour;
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

std::vector<StandingThreat> standingThreats(const Position& position, Stone colour)
{
    const Board& board = position.board();
    std::vector<StandingThreat> threats;
    const std::vector<Point> fives = winningPoints(position, colour);
    for (const Point point : fives) {
        addThreat(threats, StandingThreat::Kind::Four,
                  winningLine(board, point, colour, position.variant().rule), point);
    }
    for (const Point point : board.points()) {
        if (!board.isVacant(point) || std::ranges::count(fives, point) != 0)
            continue;
        for (const Direction direction : lineDirections) {
            if (const auto four = openFourAt(position, point, direction, colour); !four.empty())
                addThreat(threats, StandingThreat::Kind::OpenThree, four, point);
        }
    }
    return threats;
}

std::vector<Point> winningPoints(const Position& position, Stone colour)
{
    std::vector<Point> points = position.board().points();
    std::erase_if(points, [&](Point point) {
        return !position.board().isVacant(point) ||
               winningLine(position.board(), point, colour, position.variant().rule).empty();
    });
    return points;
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
