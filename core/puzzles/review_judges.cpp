#include "core/puzzles/judges.h"
#include "core/study/reviewer.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr std::uint64_t improvementNodes = 2 * ReviewEffort::usualNodes;

/// The result has no assessment if the review was stopped.
ReviewedMove reviewMove(const Position& position, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    return reviewGame({{{.before = position, .move = move}}}, {.nodes = nodes}, stop).moves.front();
}

Judgement rightUnlessBlamed(const ReviewedMove& tried)
{
    using enum Judgement::Kind;
    return isError(tried.verdict()) ? Judgement{Blamed, tried.assessment->reply.line, 0, tried}
                                    : Judgement{Solved};
}

class ImprovementJudge : public Judge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t /*nodes*/,
                    const std::stop_token& stop) const override
    {
        using enum Judgement::Kind;
        const ReviewedMove& mistake = *puzzle.mistake;
        if (move == mistake.bestMove())
            return {Solved};
        ReviewedMove tried =
            move == mistake.move ? mistake : reviewMove(mistake.before, move, improvementNodes, stop);
        if (!tried.assessment)
            return {Undecided};
        // The review of the whole game knew more, since proofs carried back from later moves.
        const Prospect& best = mistake.assessment->best;
        if (best.score.isProven())
            tried.assessment->best = best;
        // Any real improvement will do, unless a win is in sight.
        if (!isWinInSight(best.score) && tried.chanceAfter() >= mistake.chanceAfter() + inaccuracyCost)
            return {Solved};
        return rightUnlessBlamed(tried);
    }

    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& /*stop*/) const override
    {
        return puzzle.mistake->bestMove();
    }
};

} // namespace

const Judge& improvementJudge = ImprovementJudge();

} // namespace wuzi
