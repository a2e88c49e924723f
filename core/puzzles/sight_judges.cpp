#include "core/puzzles/judges.h"
#include "core/study/sight.h"

namespace wuzi {
namespace {

class SpottingJudge : public Judge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t /*nodes*/,
                    const std::stop_token& stop) const override
    {
        using enum Judgement::Kind;
        const Position& position = puzzle.position;
        if (!winThrough(position, move, puzzle.moves, stop).line.empty())
            return {Solved};
        if (!winThrough(position, move, distantWinMoves, stop).line.empty())
            return {puzzle.moves > plainWinMoves ? Solved : OtherMeans};
        const Defence tried = defenceWithin(position, move, plainWinMoves + 1, stop);
        return tried.standing == Defence::Standing::Loses ? Judgement{Loses, tried.line}
                                                          : Judgement{NotAsked};
    }

    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& /*stop*/) const override
    {
        return puzzle.answer;
    }
};

class HoldingJudge : public Judge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t /*nodes*/,
                    const std::stop_token& stop) const override
    {
        return judgementOf(defenceWithin(puzzle.position, move, puzzle.moves, stop), puzzle);
    }

    /// A four that was played first may have changed the answer.
    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const override
    {
        return holdingMove(puzzle.position, puzzle.moves, {puzzle.answer.value_or(Move::pass())}, stop);
    }

    Hint explain(const Puzzle& puzzle, Move answer, const std::stop_token& stop) const override
    {
        const Position attacked = withTurn(puzzle.position, opponent(puzzle.position.toMove()));
        const ForcedWin threat = winWithin(attacked, puzzle.moves, stop);
        if (threat.line.empty() || !threatsOf(attacked, attacked.toMove()).empty())
            return hintFor(puzzle.position, answer, false, stop, Reach::Beginner);
        return hintAgainst(puzzle.position, answer, threat.line);
    }
};

} // namespace

const Judge& spottingJudge = SpottingJudge();
const Judge& holdingJudge = HoldingJudge();

} // namespace wuzi
