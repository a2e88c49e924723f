#include "core/puzzles/puzzle_judge.h"

#include "core/engine/search.h"
#include "core/engine/win_chance.h"
#include "core/puzzles/judges.h"
#include "core/study/threats.h"

namespace wuzi {
namespace {

/// Of a move whose threats alone do not win, if `threatsFail`, or have not been seen to.
Judgement::Kind kindByAnyMeans(const Puzzle& puzzle, Move move, bool threatsFail, std::uint64_t nodes,
                               const std::stop_token& stop)
{
    using enum Judgement::Kind;
    const Score score = scoreOfMove(puzzle.position, move, nodes, stop);
    if (score.isWin())
        return Solved;
    if (!puzzle.authorsAnswer().empty() || score.isProven())
        return NotAsked;
    // The search for a hint goes further than this one.
    if (puzzle.isAttack() && move == traitsOf(puzzle.goal).judge.findAnswer(puzzle, stop))
        return Solved;
    constexpr double likelyWinChance = 0.9;
    return threatsFail && winChance(score, puzzle.position.variant().rule) < likelyWinChance ? NotAsked
                                                                                             : Undecided;
}

/// A move that the author does not give as right is accepted if the solver proves it.
Judgement judgeDeparture(const Puzzle& puzzle, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    using enum Judgement::Kind;
    if (puzzle.goal == Goal::Defend)
        return defenceJudge.judge(puzzle, move, nodes, stop);
    const Puzzle attack{.position = puzzle.position, .goal = Goal::WinByThreats};
    Judgement judgement = judgeByMeans(attack, move, nodes, stop);
    if (judgement.goesOn())
        judgement.kind = GoesOn;
    else if (judgement.kind != Loses)
        judgement = {kindByAnyMeans(puzzle, move, judgement.kind != Undecided, nodes, stop)};
    judgement.isOtherSolution = judgement.isRight() && !puzzle.authorsAnswer().empty();
    return judgement;
}

Judgement judgeAuthored(const Puzzle& puzzle, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    using enum Judgement::Kind;
    const auto right = puzzle.authored->afterRightMove(puzzle.position, move);
    const auto reply = right ? right->afterReply(afterMove(puzzle.position, move)) : std::nullopt;
    Judgement judgement = right ? Judgement{Solved} : judgeDeparture(puzzle, move, nodes, stop);
    if (reply)
        judgement = {GoesOn, {reply->move()}};
    judgement.isAuthors = right.has_value();
    if (move == firstOf(puzzle.authorsAnswer()))
        judgement.rival = rivalOfAuthor(puzzle, stop);
    return judgement;
}

/// Whether the author's lines say what is right. A limit goes before them, and so do the stated means where
/// there are no lines.
bool followsAuthor(const Puzzle& puzzle)
{
    const bool statesMeans = puzzle.goal == Goal::WinByFours || puzzle.goal == Goal::WinByThreats;
    return puzzle.authored && !traitsOf(puzzle.goal).hasLimit && !puzzle.asksForEveryPoint() &&
           (!statesMeans || puzzle.authored->node == NodeId::None || !puzzle.authorsAnswer().empty());
}

std::optional<Move> findRightMove(const Puzzle& puzzle, const std::stop_token& stop)
{
    const std::optional<Move> authors =
        followsAuthor(puzzle) ? firstOf(puzzle.authorsAnswer()) : std::nullopt;
    return authors ? authors : traitsOf(puzzle.goal).judge.findAnswer(puzzle, stop);
}

} // namespace

Judgement judgeMove(const Puzzle& puzzle, Move move, const std::stop_token& stop, std::uint64_t nodes)
{
    const GoalTraits& goal = traitsOf(puzzle.goal);
    if (goal.isForLessons() || puzzle.asksForEveryPoint())
        return move.isPass() ? Judgement{Judgement::Kind::NotAsked}
                             : goal.judge.judge(puzzle, move, nodes, stop);
    if (const Outcome outcome = afterMove(puzzle.position, move).outcome(); outcome.isOver()) {
        const bool isEnough = outcome.winner == puzzle.position.toMove() ||
                              (!puzzle.isAttack() && outcome.winner == Stone::None);
        return {isEnough ? Judgement::Kind::Solved : Judgement::Kind::Parried};
    }
    Judgement judgement = followsAuthor(puzzle) ? judgeAuthored(puzzle, move, nodes, stop)
                                                : goal.judge.judge(puzzle, move, nodes, stop);
    if (puzzle.authored)
        judgement.remark = puzzle.authored->remarkOn(puzzle.position, move);
    return judgement;
}

std::optional<Move> rivalOfAuthor(const Puzzle& puzzle, const std::stop_token& stop)
{
    constexpr std::uint64_t nodes = judgingNodes / 10;
    const std::optional<Move> authors = firstOf(puzzle.authorsAnswer());
    if (!authors || !puzzle.isAttack() || !followsAuthor(puzzle))
        return std::nullopt;
    const std::optional<Move> own =
        firstOf(findForcedWin(puzzle.position, WinBy::Threats, {.nodes = nodes}, stop).line);
    return own == authors || !own || scoreOfMove(puzzle.position, *authors, nodes, stop).isWin()
               ? std::nullopt
               : own;
}

Score scoreOfMove(const Position& position, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    const Position after = afterMove(position, move);
    if (after.outcome().isOver())
        return after.outcome().winner == position.toMove() ? Score::winIn(1) : Score();
    Search search(replyTableBytes);
    const auto best = weighedLine(search, {after, {.nodes = nodes}}, stop);
    return best ? scoreThrough(best->score) : Score();
}

std::optional<Hint> findPuzzleHint(const Puzzle& puzzle, const std::stop_token& stop)
{
    const std::optional<Move> answer = findRightMove(puzzle, stop);
    return answer ? std::optional(traitsOf(puzzle.goal).judge.explain(puzzle, *answer, stop)) : std::nullopt;
}

Puzzle afterExchange(Puzzle puzzle, Move move, const Judgement& judgement)
{
    if (!followsAuthor(puzzle))
        puzzle.authored.reset();
    if (puzzle.authored) {
        const auto right = puzzle.authored->afterRightMove(puzzle.position, move);
        const auto reply = right ? right->afterReply(afterMove(puzzle.position, move)) : std::nullopt;
        puzzle.authored->node = reply ? reply->node : NodeId::None;
        // Off the author's lines, it is the solver's proof that goes on.
        if (!reply && puzzle.goal != Goal::Defend)
            puzzle.goal = Goal::WinByThreats;
    }
    puzzle.position.play(move);
    puzzle.position.play(judgement.line.front());
    puzzle.moves = judgement.movesLeft;
    if (puzzle.goal == Goal::WinByQuietMove)
        puzzle.goal = Goal::WinByThreats;
    return puzzle;
}

std::vector<Move> findSolution(Puzzle puzzle, const std::stop_token& stop)
{
    if (puzzle.asksForEveryPoint() || puzzle.goal == Goal::Lacking)
        return pointsLeft(puzzle, stop).value_or(std::vector<Move>());
    std::vector<Move> line = followsAuthor(puzzle) ? puzzle.authorsAnswer() : std::vector<Move>();
    if (line.empty() && (puzzle.goal == Goal::Win || puzzle.goal == Goal::AsWritten))
        return findShortestWin(puzzle.position, WinBy::AnyMeans, {.nodes = shortestWinNodes}, stop).line;
    if (!line.empty())
        return line;
    while (const auto move = findRightMove(puzzle, stop)) {
        const Judgement judgement = judgeMove(puzzle, *move, stop);
        if (!judgement.isRight())
            break;
        line.push_back(*move);
        if (!judgement.goesOn())
            return line;
        line.push_back(judgement.line.front());
        puzzle = afterExchange(puzzle, *move, judgement);
    }
    return {};
}

} // namespace wuzi
