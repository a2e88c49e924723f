#include "core/rules/foul.h"

#include "core/rules/five.h"

#include <algorithm>

namespace wuzi {
namespace {

using Shape = std::vector<Point>;

Run blackRun(const Board& board, Point point, Direction direction)
{
    return runThrough(board, point, direction, Stone::Black);
}

bool makesBlackFive(const Board& board, Point point)
{
    return !winningLine(board, point, Stone::Black, Rule::Renju).empty();
}

/// The vacant ends of the run through `stone`: the only points where one more stone extends that run.
std::vector<Point> extensionsOf(const Board& board, Point stone, Direction direction)
{
    const Run run = blackRun(board, stone, direction);
    std::vector<Point> ends{run.before(), run.after()};
    std::erase_if(ends, [&](Point end) { return !board.isVacant(end); });
    return ends;
}

Shape stonesOf(const Run& run, Point missing)
{
    Shape stones = run.points();
    std::erase(stones, missing);
    return stones;
}

/// A line can hold two fours. Both completions of a straight four name the same stones, so it counts once.
void collectFours(const Board& board, Point stone, Direction direction, std::vector<Shape>& fours)
{
    for (const Point completion : extensionsOf(board, stone, direction)) {
        const Run run = blackRun(board, completion, direction);
        if (run.length != fiveLength)
            continue;
        Shape four = stonesOf(run, completion);
        if (std::ranges::find(fours, four) == fours.end())
            fours.push_back(std::move(four));
    }
}

bool isStraightFour(const Board& board, const Run& run)
{
    const auto completes = [&](Point end, Point beyond) {
        return board.isVacant(end) && board.at(beyond) != Stone::Black;
    };
    return run.length == fiveLength - 1 && completes(run.before(), run.before() - run.direction) &&
           completes(run.after(), run.after() + run.direction);
}

/// The points that turn the line through `stone` into a straight four, whether or not Black may play them.
std::vector<Point> straightFourPoints(const Board& board, Point stone, Direction direction)
{
    std::vector<Point> points = extensionsOf(board, stone, direction);
    std::erase_if(points,
                  [&](Point point) { return !isStraightFour(board, blackRun(board, point, direction)); });
    return points;
}

std::vector<Shape> realThrees(const Board& board, Point stone)
{
    std::vector<Shape> threes;
    for (const Direction direction : lineDirections) {
        for (const Point point : straightFourPoints(board, stone, direction)) {
            if (!makesBlackFive(board, point) && !findFoul(board, point)) {
                threes.push_back(stonesOf(blackRun(board, point, direction), point));
                break;
            }
        }
    }
    return threes;
}

} // namespace

std::optional<Foul> findFoul(const Board& board, Point point)
{
    if (!board.isVacant(point) || makesBlackFive(board, point))
        return std::nullopt;

    Board after = board;
    after.set(point, Stone::Black);

    std::vector<Shape> fours;
    int apparentThrees = 0;
    for (const Direction direction : lineDirections) {
        if (const Run run = blackRun(after, point, direction); run.length > fiveLength)
            return Foul{point, Foul::Kind::Overline, {run.points()}};
        collectFours(after, point, direction, fours);
        apparentThrees += straightFourPoints(after, point, direction).empty() ? 0 : 1;
    }
    if (fours.size() >= 2)
        return Foul{point, Foul::Kind::DoubleFour, std::move(fours)};

    // Telling real threes from false ones recurses, so it is left until it can change the verdict.
    if (apparentThrees >= 2) {
        if (auto threes = realThrees(after, point); threes.size() >= 2)
            return Foul{point, Foul::Kind::DoubleThree, std::move(threes)};
    }
    return std::nullopt;
}

} // namespace wuzi
