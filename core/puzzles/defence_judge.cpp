#include "core/puzzles/judges.h"
#include "core/study/defences.h"
#include "core/study/sight.h"

namespace wuzi {
namespace {

class DefenceJudge : public Judge {
public:
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t nodes,
                    const std::stop_token& stop) const override
    {
        // The plainest reason comes first.
        constexpr int plainMoves = 3;
        if (const Defence plain =
                defenceWithin(puzzle.position, move, std::max(plainMoves, puzzle.moves), stop);
            plain.standing == Defence::Standing::Loses)
            return judgementOf(plain, puzzle);
        return judgementOf(tryDefence(puzzle.position, move, WinBy::Threats, {.nodes = nodes}, stop), puzzle);
    }

    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const override
    {
        const ForcedWin threat = findThreat(puzzle.position, {.nodes = judgingNodes}, stop);
        const Defences tried = tryEveryDefence(
            puzzle.position, {.nodes = judgingNodes, .likely = threat.line, .enough = 1}, stop);
        const std::optional<Move> holding = firstOf(movesThat(Defence::Standing::NoQuickLoss, tried));
        return holding ? holding : firstOf(movesThat(Defence::Standing::Delays, tried));
    }

    /// A defence may make a three as well, but not any three will do, so the hint names the threat. An
    /// author's answer is not known to stop that.
    Hint explain(const Puzzle& puzzle, Move answer, const std::stop_token& stop) const override
    {
        Hint hint = Judge::explain(puzzle, answer, stop);
        if (hint.idea != Hint::Idea::Attack || !puzzle.authorsAnswer().empty())
            return hint;
        const ForcedWin threat = findThreat(puzzle.position, {.nodes = judgingNodes}, stop);
        return threat.line.empty() ? hint : hintAgainst(puzzle.position, answer, threat.line);
    }
};

} // namespace

const Judge& defenceJudge = DefenceJudge();

Judgement judgementOf(const Defence& tried, const Puzzle& puzzle)
{
    using enum Judgement::Kind;
    switch (tried.standing) {
    case Defence::Standing::Holds:
    case Defence::Standing::NoQuickLoss: return {Solved};
    case Defence::Standing::Delays: return {GoesOn, tried.line, puzzle.moves};
    case Defence::Standing::Loses: return {Loses, tried.line};
    case Defence::Standing::Unsettled: break;
    }
    return {Undecided};
}

} // namespace wuzi
