#pragma once

#include "core/puzzles/puzzle_judge.h"
#include "core/study/defences.h"

namespace wuzi {

// The judges that traitsOf() gives to the goals.
extern const Judge& attackJudge;
extern const Judge& quietAttackJudge;
extern const Judge& anyWinJudge;
extern const Judge& limitJudge;
extern const Judge& pointsJudge;
extern const Judge& defenceJudge;
extern const Judge& improvementJudge;
extern const Judge& spottingJudge;
extern const Judge& holdingJudge;
extern const Judge& goodMoveJudge;
extern const Judge& shapeJudge;
extern const Judge& foulJudge;
extern const Judge& balanceJudge;
extern const Judge& colourJudge;

/// A search table of this size is enough for one reply, and quick to set up.
inline constexpr std::size_t replyTableBytes = std::size_t{1} << 20;
/// For a win by any means. A tenth of them shortens it.
inline constexpr std::uint64_t shortestWinNodes = 3 * judgingNodes;
/// What a search spends to say who stands better in an opening.
inline constexpr std::uint64_t openingNodes = 100'000;

/// Whether `move` goes on with a win by the puzzle's own means. A win by any other does not count. Blocks.
Judgement judgeByMeans(const Puzzle& puzzle, Move move, std::uint64_t nodes, const std::stop_token& stop);

/// What a move that was tried as a defence comes to.
Judgement judgementOf(const Defence& tried, const Puzzle& puzzle);

template <typename Moves>
std::optional<Move> firstOf(const Moves& moves)
{
    return moves.empty() ? std::nullopt : std::optional<Move>(moves.front());
}

} // namespace wuzi
