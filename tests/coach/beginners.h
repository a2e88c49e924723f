#pragma once

#include "core/coach/moments.h"
#include "core/engine/search.h"
#include "core/people/sparring.h"
#include "core/study/reviewer.h"
#include "tests/play/scripted_opponent.h"

namespace wuzi::test {

using Beginner = std::function<Move(const Position&, std::mt19937_64&)>;

/// A five-year-old, who lays one row in one direction, and begins another near the centre when that is
/// blocked.
inline Beginner oneRowAtATime()
{
    return
        [next = Point{-1, -1}, way = Direction()](const Position& position, std::mt19937_64& random) mutable {
            const auto near = [&](int reach) { return static_cast<int>(random() % (2 * reach + 1)) - reach; };
            for (int reach = 3; !position.board().isVacant(next);
                 reach += random() % 8 == 0 && reach < 7 ? 1 : 0) {
                next = position.board().centre() + Direction{near(reach), near(reach)};
                way = lineDirections[random() % 2] * (random() % 2 == 0 ? 1 : -1);
            }
            return Move(std::exchange(next, next + way));
        };
}

/// An older child, who adds to their own longest row at either end, and never looks at the other's stones.
inline Move buildOwnRow(const Position& position, std::mt19937_64& random)
{
    const Board& board = position.board();
    std::pair<std::uint64_t, Point> best;
    for (const Point point : board.points()) {
        if (position.check(point))
            continue;
        int longest = 0;
        for (const Direction direction : lineDirections) {
            const Run run = runThrough(board, point, direction, position.toMove());
            const bool hasRoom =
                run.length >= fiveLength || board.isVacant(run.before()) || board.isVacant(run.after());
            // Rows and columns come before diagonals.
            longest = std::max(
                longest, hasRoom ? 2 * run.length + (direction.rows * direction.columns == 0 ? 1 : 0) : 0);
        }
        const int fromCentre = std::max(std::abs(point.column - board.centre().column),
                                        std::abs(point.row - board.centre().row));
        best = std::max(best, {1000 * longest + (fromCentre <= 3 ? 100 : 0) + random() % 100, point});
    }
    return best.second;
}

/// Forgets the other side's stones on so many moves in a hundred.
inline Beginner forgetful(int lapses)
{
    return [lapses](const Position& position, std::mt19937_64& random) {
        return ScriptedOpponent{lapses}.choose(position, random);
    };
}

inline GameRecord playAgainst(int level, const Beginner& beginner, Stone colour, std::uint64_t seed)
{
    std::mt19937_64 random(seed);
    Search search(std::size_t{1} << 20);
    Position position;
    std::vector<Move> moves;
    while (!position.outcome().isOver()) {
        moves.push_back(
            position.toMove() == colour
                ? beginner(position, random)
                : search.run({.position = position, .level = level, .seed = random()}).bestMove().value());
        position.play(moves.back());
    }
    return GameRecord::fromMoves({}, moves);
}

/// By the referee alone: the move neither makes nor blocks a five or an open four that was there.
inline bool passesOverAPlainShape(const Position& before, Move move)
{
    const Stone mover = before.toMove();
    for (const Stone side : {mover, opponent(mover)}) {
        if (const std::vector<Point> fives = winningPoints(before, side); !fives.empty())
            return std::ranges::count(fives, move) == 0;
    }
    const LineShapes threes = threatsOf(before, opponent(mover));
    return !makesFour(before, move) &&
           (!threatsOf(before, mover).empty() ||
            (!threes.empty() && threes == threatsOf(afterMove(before, move), opponent(mover))));
}

} // namespace wuzi::test
