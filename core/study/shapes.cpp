#include "core/study/shapes.h"

#include "core/engine/solver.h"
#include "core/rules/five.h"

#include <algorithm>

namespace wuzi {
namespace {

using ShapeKind = LineShape::Kind;

constexpr int shapeReach = fiveLength - 1;
constexpr std::uint64_t quietThreatNodes = 2'000;

bool liesOn(const LineShape& shape, Point point, Direction direction)
{
    return std::ranges::all_of(shape.stones, [&](Point stone) {
        return (stone.column - point.column) * direction.rows == (stone.row - point.row) * direction.columns;
    });
}

/// The own stones on `length` points from `first`. Empty if the opponent or the edge is in the way.
std::vector<Point> stonesInRoom(const Board& board, Point first, Direction direction, int length,
                                Stone colour)
{
    std::vector<Point> stones;
    for (const Point point : Run{first, direction, length}.points()) {
        if (board.at(point) == colour)
            stones.push_back(point);
        else if (!board.isVacant(point))
            return {};
    }
    return stones;
}

/// The two or closed three through the stone on `point`. A two is open if it has room for an open four.
std::optional<LineShape> smallShapeAt(const Position& position, Point point, Direction direction)
{
    const Board& board = position.board();
    const Stone colour = board.at(point);
    const RuleTraits& rule = traitsOf(position.variant().rule);
    const bool needsExactFive = !rule.overlineWins || (rule.restrictsBlack && colour == Stone::Black);
    const auto fiveFrom = [&](Point first) {
        const bool isTooLong =
            board.at(first - direction) == colour || board.at(first + direction * fiveLength) == colour;
        return needsExactFive && isTooLong ? std::vector<Point>()
                                           : stonesInRoom(board, first, direction, fiveLength, colour);
    };

    std::optional<LineShape> best;
    for (int back = shapeReach; back >= 0; --back) {
        const Point first = point - direction * back;
        const std::vector<Point> stones = fiveFrom(first);
        if (stones.size() != 2 && stones.size() != 3)
            continue;
        const ShapeKind two =
            fiveFrom(first + direction) == stones ? ShapeKind::OpenTwo : ShapeKind::ClosedTwo;
        const ShapeKind kind = stones.size() == 3 ? ShapeKind::ClosedThree : two;
        if (!best || kind > best->kind)
            best = {kind, colour, stones};
    }
    return best;
}

bool sharesLine(const LineShape& one, const LineShape& other)
{
    return std::ranges::count_if(
               one.stones, [&](Point stone) { return std::ranges::count(other.stones, stone) != 0; }) > 1;
}

std::ptrdiff_t countOf(const LineShapes& shapes, ShapeKind kind)
{
    return std::ranges::count(shapes, kind, &LineShape::kind);
}

LineShapes shapesAmong(const Position& position, Point point, LineShapes threats)
{
    std::erase_if(threats,
                  [&](const LineShape& each) { return std::ranges::count(each.stones, point) == 0; });
    LineShapes shapes = threats;
    for (const Direction direction : lineDirections) {
        if (std::ranges::any_of(threats,
                                [&](const LineShape& each) { return liesOn(each, point, direction); }))
            continue;
        if (const auto small = smallShapeAt(position, point, direction))
            shapes.push_back(*small);
    }
    std::ranges::stable_sort(shapes, std::greater(), &LineShape::kind);
    return shapes;
}

bool winsByFours(const Position& position, Stone colour)
{
    return solve(withTurn(position, colour), WinBy::Fours, {.nodes = quietThreatNodes}).kind ==
           Solution::Kind::Win;
}

std::optional<Motif> motifOfShapes(const Position& before, const Position& after, const LineShapes& shapes)
{
    const Stone mover = before.toMove();
    const auto fours = countOf(shapes, ShapeKind::Four);
    const auto threes = countOf(shapes, ShapeKind::OpenThree);
    if (countOf(shapes, ShapeKind::OpenFour) > 0)
        return Motif::OpenFour;
    if (fours > 1)
        return Motif::DoubleFour;
    if (fours == 1 && after.foulAt(winningPoints(after, mover).front()))
        return Motif::Trap;
    if (fours == 1)
        return threes > 0 ? Motif::FourThree : Motif::Four;
    if (threes > 0)
        return threes > 1 ? Motif::DoubleThree : Motif::OpenThree;
    if (!shapes.empty() && winsByFours(after, mover) && !winsByFours(before, mover))
        return Motif::QuietThreat;
    return countOf(shapes, ShapeKind::OpenTwo) > 1 ? std::optional(Motif::TwoTwos) : std::nullopt;
}

LineShapes shapesStoppedBy(const Position& before, const Position& after, Point point)
{
    const Stone other = after.toMove();
    const LineShapes threatsBefore = threatsOf(before, other);
    const LineShapes threatsAfter = threatsOf(after, other);
    LineShapes stopped;
    for (const Direction direction : lineDirections) {
        for (const Point stone :
             Run{point - direction * shapeReach, direction, 2 * shapeReach + 1}.points()) {
            if (before.board().at(stone) != other)
                continue;
            const LineShapes left = shapesAmong(after, stone, threatsAfter);
            for (const LineShape& shape : shapesAmong(before, stone, threatsBefore)) {
                const auto isAsStrong = [&](const LineShape& each) {
                    return liesOn(each, point, direction) &&
                           each.kind >= std::min(shape.kind, ShapeKind::Four);
                };
                if (liesOn(shape, point, direction) && std::ranges::none_of(left, isAsStrong) &&
                    std::ranges::count(stopped, shape) == 0)
                    stopped.push_back(shape);
            }
        }
    }
    std::ranges::stable_sort(stopped, std::greater(), &LineShape::kind);
    return stopped;
}

} // namespace

bool MoveEffect::stops(LineShape::Kind kind) const
{
    return countOf(stopped, kind) > 0;
}

LineShapes threatsOf(const Position& position, Stone colour)
{
    LineShapes shapes;
    for (const LineShape& shape : standingThreats(position, colour)) {
        // Three stones of a four, or of another three, are no threat of their own.
        const auto isSameLine = [&](const LineShape& known) { return sharesLine(known, shape); };
        if (shape.kind != ShapeKind::OpenThree || std::ranges::none_of(shapes, isSameLine))
            shapes.push_back(shape);
    }
    std::ranges::stable_sort(shapes, std::greater(), &LineShape::kind);
    return shapes;
}

LineShapes shapesAt(const Position& position, Point point)
{
    const Stone colour = position.board().at(point);
    if (colour == Stone::None)
        return {};
    if (auto five = winningLine(position.board(), point, colour, position.variant().rule); !five.empty())
        return {{ShapeKind::Five, colour, std::move(five)}};
    return shapesAmong(position, point, threatsOf(position, colour));
}

LineShapes openTwosOf(const Position& position, Stone colour)
{
    LineShapes twos;
    for (const Point point : position.board().points()) {
        for (const LineShape& shape :
             position.board().at(point) == colour ? shapesAt(position, point) : LineShapes()) {
            if (shape.kind == ShapeKind::OpenTwo && std::ranges::count(twos, shape) == 0)
                twos.push_back(shape);
        }
    }
    return twos;
}

MoveEffect effectOf(const Position& position, Move move)
{
    if (move.isPass() || position.check(move))
        return {};
    const Position after = afterMove(position, move);
    MoveEffect effect{.made = shapesAt(after, move.point())};
    if (countOf(effect.made, ShapeKind::Five) > 0) {
        effect.makes = Motif::Five;
        return effect;
    }
    effect.makes = motifOfShapes(position, after, effect.made);
    effect.stopped = shapesStoppedBy(position, after, move.point());
    const ShapeKind least =
        effect.makes && effect.makes <= Motif::OpenThree ? ShapeKind::OpenThree : ShapeKind::OpenTwo;
    std::erase_if(effect.made, [&](const LineShape& each) { return each.kind < least; });
    return effect;
}

std::vector<Point> pointsMaking(const Position& position, Motif motif)
{
    std::vector<Point> points = position.board().points();
    std::erase_if(points, [&](Point point) {
        if (position.check(point))
            return true;
        const Position after = afterMove(position, point);
        if (after.outcome().ending == Ending::Five)
            return motif != Motif::Five;
        return motifOfShapes(position, after, shapesAt(after, point)) != motif;
    });
    return points;
}

WinningPlan planOf(Position position, std::span<const Move> line)
{
    WinningPlan plan;
    bool isAllFours = true;
    bool beginsQuietly = false;
    std::size_t finishAt = 0;
    for (std::size_t index = 0; index < line.size(); index += 2) {
        const MoveEffect effect = effectOf(position, line[index]);
        for (const Move move : line.subspan(index, std::min<std::size_t>(2, line.size() - index)))
            position.play(move);
        const bool decides =
            effect.makes && (isFork(*effect.makes) || (!plan.finish && effect.makes <= Motif::OpenFour));
        isAllFours = isAllFours && effect.isFour();
        if (index == 0)
            beginsQuietly = effect.makes == Motif::QuietThreat;
        if (index == 0 || decides) {
            plan.point = line[index].point();
            plan.shapes = effect.made;
        }
        if (decides) {
            plan.finish = effect.makes;
            finishAt = index;
        }
    }
    if (plan.finish && finishAt == 0)
        plan.way = *plan.finish;
    else if (beginsQuietly)
        plan.way = Motif::QuietThreat;
    else if (isAllFours && plan.finish)
        plan.way = Motif::FourChain;
    return plan;
}

} // namespace wuzi
