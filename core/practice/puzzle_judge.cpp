#include "core/practice/puzzle_judge.h"

#include "core/play/thinker.h"
#include "core/study/reviewer.h"
#include "core/study/threats.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr std::size_t replyTableBytes = std::size_t{1} << 20;
constexpr std::uint64_t replyNodes = 10'000;
constexpr std::uint64_t improvementNodes = 400'000;

/// What a player would try first. Among replies that last equally long, it is the one that looks like a
/// defence.
std::vector<Move> naturalReplies(const Position& position, const std::stop_token& stop)
{
    const std::vector<Point> blocks = winningPoints(position, opponent(position.toMove()));
    std::vector<Move> replies(blocks.begin(), blocks.end());
    Search search(replyTableBytes);
    if (const auto best = searchUntil(stop, search, {position, {.nodes = replyNodes}}).bestMove())
        replies.insert(replies.begin(), *best);
    return replies;
}

/// Of replies that all fail, the one that lasts longest. Only the leader's win needs to be the shortest.
Resistance longestResistance(const Position& position, std::vector<Resistance> failing, WinBy means,
                             std::uint64_t nodes, const std::stop_token& stop)
{
    while (true) {
        const auto longest =
            std::ranges::max_element(failing, {}, [](const Resistance& each) { return each.line.size(); });
        std::vector<Move> line =
            shortened(afterMove(position, longest->move), longest->line, means, nodes, stop);
        if (line.size() == longest->line.size())
            return *longest;
        longest->line = std::move(line);
    }
}

/// Whether `move` is of the kind that the means allow, or the block of a four.
bool isOnTask(const Puzzle& puzzle, Move move)
{
    const Position& position = puzzle.position;
    if (puzzle.means() == WinBy::Fours)
        return makesFour(position, move);
    if (!winningPoints(position, opponent(position.toMove())).empty())
        return true;
    // A three counts if it threatens a four that cannot be stopped, be it open, double or a trap.
    const Position again = withTurn(afterMove(position, move), position.toMove());
    return solve(again, WinBy::Fours, {.plies = 3}).verdict == Solution::Verdict::Win;
}

Judgement judgeAttack(const Puzzle& puzzle, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    using enum Judgement::Kind;
    using Result = Resistance::Result;
    const Position after = afterMove(puzzle.position, move);
    if (const Solution counter = solve(after, WinBy::Fours, {.nodes = nodes}, stop);
        counter.verdict == Solution::Verdict::Win)
        return {Loses, counter.line};
    const std::vector<Move> likely = naturalReplies(after, stop);
    if (likely.empty())
        return {Undecided};
    // A move that keeps a win of another kind is not held against anyone.
    const auto stillWinsAfter = [&](Move reply) {
        return tryDefence(after, reply, WinBy::Threats, nodes / 10, stop).result == Result::Fails;
    };
    if (!isOnTask(puzzle, move))
        return {stillWinsAfter(likely.front()) ? OtherMeans : NoThreat, {likely.front()}};

    const WinBy means = puzzle.means();
    const auto tried =
        tryEveryDefence(after, {.means = means, .nodes = nodes, .likely = likely, .enough = 1}, stop);
    if (const auto holding = movesThat(Result::Holds, tried); !holding.empty())
        return {means == WinBy::Fours && stillWinsAfter(holding.front()) ? OtherMeans : Parried,
                {holding.front()}};
    if (tried.empty() || !movesThat(Result::Unknown, tried).empty())
        return {Undecided};
    if (const auto delay = std::ranges::find(tried, Result::Delays, &Resistance::result);
        delay != tried.end())
        return {Parried, {delay->move, delay->line.front()}};

    const Resistance reply = longestResistance(after, tried, means, nodes, stop);
    const int movesLeft = winnersMoves(reply.line.size());
    return {movesLeft < puzzle.moves ? GoesOn : GoesOnSlowly, {reply.move}, movesLeft};
}

Judgement judgeDefence(const Puzzle& puzzle, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    using enum Judgement::Kind;
    const Resistance tried = tryDefence(puzzle.position, move, WinBy::Threats, nodes, stop);
    switch (tried.result) {
    case Resistance::Result::Holds: return {Solved};
    case Resistance::Result::Delays: return {GoesOn, tried.line, puzzle.moves};
    case Resistance::Result::Fails: return {Loses, tried.line};
    case Resistance::Result::Unknown: break;
    }
    return {Undecided};
}

Judgement judgeImprovement(const ReviewedMove& mistake, Move move, const std::stop_token& stop)
{
    using enum Judgement::Kind;
    if (move == mistake.bestMove())
        return {Solved};
    ReviewedMove tried = mistake;
    if (move != mistake.move) {
        tried = reviewGame({{{.before = mistake.before, .move = move}}}, {.nodes = improvementNodes}, stop)
                    .moves.front();
        if (!tried.findings)
            return {Undecided};
        // The review of the whole game knew more, since proofs carried back from later moves.
        if (mistake.findings->best.score.isProven())
            tried.findings->best = mistake.findings->best;
    }
    return isError(tried.verdict()) ? Judgement{Blamed, tried.findings->reply.line, 0, tried}
                                    : Judgement{Solved};
}

} // namespace

Judgement judgeMove(const Puzzle& puzzle, Move move, const std::stop_token& stop, std::uint64_t nodes)
{
    if (const Outcome outcome = afterMove(puzzle.position, move).outcome(); outcome.isOver()) {
        const bool isEnough = outcome.winner == puzzle.position.toMove() ||
                              (!puzzle.isAttack() && outcome.winner == Stone::None);
        return {isEnough ? Judgement::Kind::Solved : Judgement::Kind::Parried};
    }
    if (puzzle.isAttack())
        return judgeAttack(puzzle, move, nodes, stop);
    return puzzle.goal == Goal::Improve ? judgeImprovement(*puzzle.mistake, move, stop)
                                        : judgeDefence(puzzle, move, nodes, stop);
}

Clue findClue(const Puzzle& puzzle, const std::stop_token& stop)
{
    const Position& position = puzzle.position;
    const SolveLimits limits{.nodes = judgingNodes};
    if (puzzle.isAttack()) {
        const ForcedWin win = findForcedWin(position, puzzle.means(), limits, stop);
        if (!win.line.empty())
            return {shortened(position, win.line, puzzle.means(), judgingNodes, stop).front()};
        // The opponent's four has interrupted the threats.
        const std::vector<Point> blocks = winningPoints(position, opponent(position.toMove()));
        return blocks.empty() ? Clue() : Clue{blocks.front()};
    }
    Clue clue{.threat = findThreat(position, limits, stop)};
    if (puzzle.goal == Goal::Improve) {
        clue.move = puzzle.mistake->bestMove();
        return clue;
    }
    const auto tried =
        tryEveryDefence(position, {.nodes = judgingNodes, .likely = clue.threat.line, .enough = 1}, stop);
    if (const auto holding = movesThat(Resistance::Result::Holds, tried); !holding.empty())
        clue.move = holding.front();
    return clue;
}

} // namespace wuzi
