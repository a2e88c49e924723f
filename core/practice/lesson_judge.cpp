#include "core/practice/lesson_judge.h"

#include "core/study/reviewer.h"
#include "core/study/shapes.h"
#include "core/study/threats.h"
#include "core/study/win_chance.h"

namespace wuzi {
namespace {

constexpr std::uint64_t openingNodes = 100'000;
constexpr std::uint64_t balanceGlanceNodes = 3'000;

double blacksChance(Search& search, const Position& position, std::uint64_t nodes,
                    const std::stop_token& stop)
{
    const auto best = weighedLine(search, {position, {.nodes = nodes}}, stop);
    const double chance = best ? winChance(best->score, position.variant().rule) : 0.5;
    return position.toMove() == Stone::Black ? chance : 1 - chance;
}

/// By a search of its own, so that an answer is judged the same whatever was tried before.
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

std::optional<Move> findLevelMove(const Puzzle& puzzle, const std::stop_token& stop)
{
    Search search;
    for (const Point point : puzzle.position.board().points()) {
        if (puzzle.position.check(point) || stop.stop_requested())
            continue;
        const double glance =
            blacksChance(search, afterMove(puzzle.position, point), balanceGlanceNodes, stop);
        if (std::abs(glance - 0.5) < levelMargin / 2 && judgeLessonAnswer(puzzle, point, stop).isRight())
            return point;
    }
    return std::nullopt;
}

} // namespace

Judgement judgeLessonAnswer(const Puzzle& puzzle, Move answer, const std::stop_token& stop)
{
    const Position& position = puzzle.position;
    if (answer.isPass())
        return rightIf(false);
    switch (puzzle.goal) {
    case Goal::MakeShape: return rightIf(effectOf(position, answer).makes == puzzle.motifs.front());
    case Goal::FindFoul: return rightIf(position.check(answer) == Refusal::Forbidden);
    case Goal::Balance: {
        const double chance = blacksChance(afterMove(position, answer), stop);
        return rightIf(std::abs(chance - 0.5) <= levelMargin, chance);
    }
    case Goal::ChooseColour: {
        const double chance = blacksChance(position, stop);
        return rightIf(position.board().at(answer.point()) == (chance >= 0.5 ? Stone::Black : Stone::White),
                       chance);
    }
    default: break;
    }
    const ReviewedMove tried =
        reviewGame({{{.before = position, .move = answer}}}, {.nodes = openingNodes / 2}, stop).moves.front();
    if (!tried.assessment)
        return {};
    return isError(tried.verdict())
               ? Judgement{Judgement::Kind::Blamed, tried.assessment->reply.line, 0, tried}
               : rightIf(true);
}

std::optional<Move> findLessonAnswer(const Puzzle& puzzle, const std::stop_token& stop)
{
    const Position& position = puzzle.position;
    std::vector<Point> answers;
    switch (puzzle.goal) {
    case Goal::MakeShape: answers = pointsMaking(position, puzzle.motifs.front()); break;
    case Goal::FindFoul:
        std::ranges::transform(position.fouls(), std::back_inserter(answers), &Foul::point);
        break;
    case Goal::Balance: return findLevelMove(puzzle, stop);
    case Goal::ChooseColour: {
        const Stone better = blacksChance(position, stop) >= 0.5 ? Stone::Black : Stone::White;
        std::ranges::copy_if(position.board().points(), std::back_inserter(answers),
                             [&](Point point) { return position.board().at(point) == better; });
        break;
    }
    default: {
        Search search;
        const auto best = weighedLine(search, {position, {.nodes = 4 * openingNodes}}, stop);
        return best ? std::optional(best->moves.front()) : std::nullopt;
    }
    }
    return answers.empty() ? std::nullopt : std::optional<Move>(answers.front());
}

} // namespace wuzi
