#include "core/puzzles/judges.h"
#include "core/study/threats.h"

namespace wuzi {
namespace {

/// Trying every move is cheap, next to a search with the network.
constexpr std::uint64_t exactNodesPerNode = 20;

SolveLimits exactLimits(std::uint64_t nodes = judgingNodes)
{
    return {.nodes = exactNodesPerNode * nodes};
}

class LimitJudge : public Judge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t nodes,
                    const std::stop_token& stop) const override
    {
        using enum Judgement::Kind;
        const Position after = afterMove(puzzle.position, move);
        const Solution defence = defendWithin(after, puzzle.moves - 1, exactLimits(nodes), stop);
        if (defence.line.empty())
            return {Undecided};
        if (defence.kind == Solution::Kind::Loss)
            return {GoesOn, {defence.line.front()}, puzzle.moves - 1};
        if (const Solution counter = solve(after, WinBy::Fours, {.nodes = nodes}, stop);
            counter.kind == Solution::Kind::Win)
            return {Loses, counter.line};
        return {Parried, {defence.line.front()}};
    }

    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const override
    {
        return firstOf(solveWithin(puzzle.position, puzzle.moves, exactLimits(), stop).line);
    }
};

class PointsJudge : public Judge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t /*nodes*/,
                    const std::stop_token& stop) const override
    {
        using enum Judgement::Kind;
        const std::optional<std::vector<Move>> left = pointsLeft(puzzle, stop);
        if (!left)
            return {Undecided};
        if (std::ranges::count(*left, move) == 0)
            return {NotAsked};
        return {left->size() == 1 ? Solved : OneOfThePoints};
    }

    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const override
    {
        return firstOf(pointsLeft(puzzle, stop).value_or(std::vector<Move>()));
    }

    /// Only the author knows what their own points have in common.
    Hint explain(const Puzzle& puzzle, Move answer, const std::stop_token& stop) const override
    {
        if (puzzle.goal == Goal::FindFouls)
            return foulJudge.explain({.position = withTurn(puzzle.position, Stone::Black)}, answer, stop);
        if (puzzle.goal == Goal::FindWins)
            return hintFor(puzzle.position, answer, true, stop);
        return {puzzle.position, answer};
    }
};

} // namespace

const Judge& limitJudge = LimitJudge();
const Judge& pointsJudge = PointsJudge();

std::optional<std::vector<Move>> pointsLeft(const Puzzle& puzzle, const std::stop_token& stop)
{
    std::vector<Point> points = puzzle.points;
    if (puzzle.goal == Goal::FindFouls) {
        points.clear();
        for (const Foul& foul : withTurn(puzzle.position, Stone::Black).fouls())
            points.push_back(foul.point);
    } else if (puzzle.goal != Goal::FindPoints) {
        const FirstMoves wins = puzzle.goal == Goal::Lacking
                                    ? FirstMoves()
                                    : movesWinningWithin(puzzle.position, puzzle.moves, exactLimits(), stop);
        if (!wins.areAll)
            return std::nullopt;
        points = wins.points;
    }
    std::vector<Move> left;
    for (const Point point : points) {
        if (std::ranges::count(puzzle.found, point) == 0 && std::ranges::count(left, Move(point)) == 0)
            left.emplace_back(point);
    }
    return left;
}

} // namespace wuzi
