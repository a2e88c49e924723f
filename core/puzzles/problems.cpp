#include "core/puzzles/problems.h"

#include "core/puzzles/puzzle_check.h"
#include "core/puzzles/puzzle_judge.h"

#include <random>

namespace wuzi {

Problem Problem::of(const Puzzle& puzzle, const std::stop_token& stop)
{
    const Puzzle posed = puzzle.goal == Goal::Unstated ? withGoal(puzzle, judgingNodes, stop) : puzzle;
    if (posed.goal == Goal::Unstated || posed.position.outcome().isOver())
        return {posed};
    Problem problem{posed, findSolution(posed, stop), {}, rivalOfAuthor(posed, stop)};
    // A sheet of many problems cannot wait for the long look that one gets in its form.
    const bool isExact = traitsOf(posed.goal).hasLimit || posed.asksForEveryPoint();
    const PuzzleCheck check = posed.authored && (isExact || !problem.answer.empty())
                                  ? PuzzleCheck::of(posed, stop, judgingNodes / 10)
                                  : PuzzleCheck();
    if (check.result == PuzzleCheck::Result::SecondSolution && !problem.answer.empty())
        problem.second =
            check.moves.back() == problem.answer.front() ? check.moves.front() : check.moves.back();
    if (isExact && check.result == PuzzleCheck::Result::OtherSolution)
        problem.refuted = posed.authorsAnswer().front();
    problem.hasNoAnswer = isExact && check.result == PuzzleCheck::Result::NoSolution;
    return problem;
}

Problems problemsOf(const Puzzles& puzzles, const std::stop_token& stop, const Progress& progress)
{
    Problems problems;
    for (const Puzzle& puzzle : puzzles) {
        Problem problem = Problem::of(puzzle, stop);
        if (stop.stop_requested())
            break;
        problems.push_back(std::move(problem));
        if (progress)
            progress(static_cast<int>(100 * problems.size() / puzzles.size()));
    }
    return problems;
}

Puzzles pickPuzzles(const Puzzles& all, const ProblemChoice& choice)
{
    Puzzles fitting;
    std::ranges::copy_if(all, std::back_inserter(fitting), [&](const Puzzle& puzzle) {
        return choice.kind.fits(puzzle) && puzzle.difficulty >= choice.easiest &&
               puzzle.difficulty <= choice.hardest;
    });
    std::ranges::shuffle(fitting, std::mt19937(choice.seed));
    fitting.resize(std::min(fitting.size(), choice.count));
    std::ranges::stable_sort(fitting, {}, &Puzzle::difficulty);
    return fitting;
}

} // namespace wuzi
