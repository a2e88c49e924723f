#include "core/engine/win_chance.h"
#include "core/puzzles/judges.h"
#include "core/study/shapes.h"
#include "core/study/threats.h"

#include <cmath>

namespace wuzi {
namespace {

/// A level game gives either side a chance this near to a half.
constexpr double levelMargin = 0.15;
constexpr std::uint64_t balanceGlanceNodes = 3'000;

double blacksChance(Search& search, const Position& position, std::uint64_t nodes,
                    const std::stop_token& stop)
{
    const auto best = weighedLine(search, {position, {.nodes = nodes}}, stop);
    const double chance = best ? winChance(best->score, position.variant().rule) : 0.5;
    return position.toMove() == Stone::Black ? chance : 1 - chance;
}

/// Each call has a search of its own, so that an answer is judged the same whatever was tried before.
double blacksChance(const Position& position, const std::stop_token& stop)
{
    Search search;
    return blacksChance(search, position, openingNodes, stop);
}

Judgement rightIf(bool isRight, std::optional<double> blacksChance = {})
{
    return {.kind = isRight ? Judgement::Kind::Solved : Judgement::Kind::NotAsked,
            .blacksChance = blacksChance};
}

class ShapeJudge : public Judge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t /*nodes*/,
                    const std::stop_token& /*stop*/) const override
    {
        return rightIf(effectOf(puzzle.position, move).makes == puzzle.motifs.front());
    }

    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& /*stop*/) const override
    {
        return firstOf(pointsMaking(puzzle.position, puzzle.motifs.front()));
    }

    /// The hint shows the shape that is made, as it would for a win.
    Hint explain(const Puzzle& puzzle, Move answer, const std::stop_token& stop) const override
    {
        return hintFor(puzzle.position, answer, true, stop);
    }
};

class GoodMoveJudge : public Judge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t /*nodes*/,
                    const std::stop_token& /*stop*/) const override
    {
        return rightIf(followsIdea(puzzle.position, move));
    }

    /// The engine's choice among the moves that follow the idea.
    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const override
    {
        std::vector<Point> others = puzzle.position.board().points();
        std::erase_if(others, [&](Point point) { return followsIdea(puzzle.position, point); });
        return Search()
            .runUntil(stop,
                      {.position = puzzle.position, .limits = {.nodes = openingNodes}, .excluded = others})
            .bestMove();
    }

    Hint explain(const Puzzle& puzzle, Move answer, const std::stop_token& /*stop*/) const override
    {
        const LineShapes twos = openTwosOf(puzzle.position, opponent(puzzle.position.toMove()));
        return {puzzle.position, answer, twos.empty() ? Hint::Idea::Develop : Hint::Idea::Hinder, {}, twos};
    }

private:
    static bool followsIdea(const Position& position, Move move)
    {
        const MoveEffect effect = effectOf(position, move);
        return openTwosOf(position, opponent(position.toMove())).empty()
                   ? !effect.made.empty()
                   : effect.stops(LineShape::Kind::OpenTwo);
    }
};

class FoulJudge : public Judge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t /*nodes*/,
                    const std::stop_token& /*stop*/) const override
    {
        return rightIf(puzzle.position.check(move) == Refusal::Forbidden);
    }

    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& /*stop*/) const override
    {
        const auto fouls = puzzle.position.fouls();
        return fouls.empty() ? std::nullopt : std::optional<Move>(fouls.front().point);
    }

    Hint explain(const Puzzle& puzzle, Move answer, const std::stop_token& /*stop*/) const override
    {
        Hint hint{puzzle.position, answer};
        const Foul foul = puzzle.position.foulAt(answer.point()).value();
        for (std::vector<Point> stones : foul.shapes) {
            std::erase(stones, foul.point);
            hint.shapes.push_back({LineShape::Kind::OpenTwo, Stone::Black, stones});
        }
        return hint;
    }
};

/// Judges by who stands better, so its hints have no shape to show.
class ChanceJudge : public Judge {
public:
    Hint explain(const Puzzle& puzzle, Move answer, const std::stop_token& /*stop*/) const override
    {
        return {puzzle.position, answer};
    }
};

class BalanceJudge : public ChanceJudge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t /*nodes*/,
                    const std::stop_token& stop) const override
    {
        const double chance = blacksChance(afterMove(puzzle.position, move), stop);
        return rightIf(std::abs(chance - 0.5) <= levelMargin, chance);
    }

    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const override
    {
        Search search;
        for (const Point point : puzzle.position.board().points()) {
            if (puzzle.position.check(point) || stop.stop_requested())
                continue;
            const double glance =
                blacksChance(search, afterMove(puzzle.position, point), balanceGlanceNodes, stop);
            if (std::abs(glance - 0.5) < levelMargin / 2 &&
                judge(puzzle, point, judgingNodes, stop).isRight())
                return point;
        }
        return std::nullopt;
    }
};

class ColourJudge : public ChanceJudge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t /*nodes*/,
                    const std::stop_token& stop) const override
    {
        const double chance = blacksChance(puzzle.position, stop);
        return rightIf(puzzle.position.board().at(move.point()) == betterColour(chance), chance);
    }

    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const override
    {
        const Board& board = puzzle.position.board();
        const Stone better = betterColour(blacksChance(puzzle.position, stop));
        std::vector<Point> stones = board.points();
        std::erase_if(stones, [&](Point point) { return board.at(point) != better; });
        return firstOf(stones);
    }

private:
    static Stone betterColour(double chanceOfBlack)
    {
        return chanceOfBlack >= 0.5 ? Stone::Black : Stone::White;
    }
};

} // namespace

const Judge& shapeJudge = ShapeJudge();
const Judge& goodMoveJudge = GoodMoveJudge();
const Judge& foulJudge = FoulJudge();
const Judge& balanceJudge = BalanceJudge();
const Judge& colourJudge = ColourJudge();

} // namespace wuzi
