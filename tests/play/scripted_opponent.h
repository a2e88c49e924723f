#pragma once

#include "core/engine/search.h"
#include "core/engine/solver.h"
#include "core/people/sparring.h"
#include "core/rules/five.h"

#include <algorithm>
#include <random>

namespace wuzi::test {

/// Plays by counting stones in each row of five, with none of the levels' code or habits.
struct ScriptedOpponent {
    /// On how many moves in a hundred it does not look at the other side's stones.
    int lapses = 0;
    /// The forced wins that it sees, if any.
    std::optional<WinBy> reads{};

    Move choose(const Position& position, std::mt19937_64& random) const
    {
        if (const Solution win = reads ? solve(position, *reads, {.nodes = 2'000}) : Solution();
            win.kind == Solution::Kind::Win)
            return win.line.front();
        const bool defends = static_cast<int>(random() % 100) >= lapses;
        std::pair<std::uint64_t, Point> best;
        for (const Point point : position.board().points()) {
            if (position.check(point))
                continue;
            const std::uint64_t worth =
                5 * worthFor(position.board(), point, position.toMove()) +
                (defends ? 4 * worthFor(position.board(), point, opponent(position.toMove())) : 0);
            best = std::max(best, {1 + worth + random() % 20, point});
        }
        return best.second;
    }

    static std::uint64_t worthFor(const Board& board, Point point, Stone colour)
    {
        constexpr std::array<std::uint64_t, fiveLength> byStones{1, 8, 60, 600, 100'000};
        std::uint64_t worth = 0;
        for (const Direction direction : lineDirections) {
            for (int back = 0; back < fiveLength; ++back) {
                int own = 0;
                bool hasRoom = true;
                for (int step = 0; step < fiveLength; ++step) {
                    const Point each = point + direction * (step - back);
                    own += board.at(each) == colour ? 1 : 0;
                    hasRoom = hasRoom && (board.isVacant(each) || board.at(each) == colour);
                }
                worth += hasRoom ? byStones[own] : 0;
            }
        }
        return worth;
    }
};

struct SparringResult {
    Sparring sparring;
    /// Of the games after the first ten.
    int won = 0;
    int lost = 0;
};

/// The colours alternate.
inline SparringResult spar(const ScriptedOpponent& person, int games, std::uint64_t seed)
{
    constexpr int gamesToSettle = 10;
    std::mt19937_64 random(seed);
    Search search(std::size_t{1} << 20);
    SparringResult result;
    for (int game = 0; game < games; ++game) {
        const Stone own = game % 2 == 0 ? Stone::Black : Stone::White;
        const PlayerChoice computer = result.sparring.player();
        Position position;
        while (!position.outcome().isOver()) {
            const int level = Sparring::levelForMove(computer.level, *computer.tenths, random());
            position.play(
                position.toMove() == own
                    ? person.choose(position, random)
                    : *search.run({.position = position, .level = level, .seed = random()}).bestMove());
        }
        const Stone winner = position.outcome().winner;
        if (winner == Stone::None)
            continue;
        result.sparring = result.sparring.after(winner == own);
        (winner == own ? result.won : result.lost) += game >= gamesToSettle ? 1 : 0;
    }
    return result;
}

} // namespace wuzi::test
