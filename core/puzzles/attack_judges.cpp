#include "core/puzzles/judges.h"
#include "core/study/defences.h"
#include "core/study/threats.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr std::uint64_t replyNodes = 10'000;

/// What a player would try first. Among replies that last equally long, it is the one that looks like a
/// defence.
std::vector<Move> naturalReplies(const Position& position, const std::stop_token& stop)
{
    const std::vector<Point> blocks = winningPoints(position, opponent(position.toMove()));
    std::vector<Move> replies(blocks.begin(), blocks.end());
    Search search(replyTableBytes);
    if (const auto best = search.runUntil(stop, {position, {.nodes = replyNodes}}).bestMove())
        replies.insert(replies.begin(), *best);
    return replies;
}

/// Of replies that all fail, the one that lasts longest. Only the leader's win needs to be the shortest.
Defence longestDefence(const Position& position, Defences failing, WinBy means, std::uint64_t nodes,
                       const std::stop_token& stop)
{
    while (true) {
        const auto longest = std::ranges::max_element(failing, {}, &Defence::plies);
        ForcedWin win = shortened(afterMove(position, longest->move),
                                  {longest->line, means, false, longest->plies}, nodes, stop);
        if (win.plies == longest->plies)
            return *longest;
        longest->line = std::move(win.line);
        longest->plies = win.plies;
    }
}

/// Whether `move` is of the kind that the means allow, or the block of a four.
bool isOnTask(const Puzzle& puzzle, Move move)
{
    const Position& position = puzzle.position;
    if (puzzle.means() == WinBy::Fours)
        return makesFour(position, move);
    if (puzzle.goal == Goal::WinByQuietMove || !winningPoints(position, opponent(position.toMove())).empty())
        return true;
    // A three counts if it threatens a four that cannot be stopped, be it open, double or a trap.
    const Position again = withTurn(afterMove(position, move), position.toMove());
    return solve(again, WinBy::Fours, {.plies = 3}).kind == Solution::Kind::Win;
}

class AttackJudge : public Judge {
public:
    /// A move that the full search proves to win is not held against anyone, whatever the task was.
    Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t nodes,
                    const std::stop_token& stop) const override
    {
        using enum Judgement::Kind;
        // A five that was made never comes to a judge.
        if (puzzle.moves == 1)
            return {NotAsked};
        Judgement judgement = judgeByMeans(puzzle, move, nodes, stop);
        // Nobody plays a quiet move for the long win behind it, where a short one is asked for.
        constexpr int shortWinMoves = 3;
        if (puzzle.moves > 0 && puzzle.moves <= shortWinMoves && !isOnTask(puzzle, move) &&
            !effectOf(puzzle.position, move).forces())
            judgement.kind = judgement.kind == OtherMeans ? NoThreat : judgement.kind;
        else if ((judgement.kind == NoThreat || judgement.kind == Parried) &&
                 scoreOfMove(puzzle.position, move, nodes / 10, stop).isWin())
            judgement.kind = OtherMeans;
        return judgement;
    }

    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const override
    {
        const Position& position = puzzle.position;
        ForcedWin win = findForcedWin(position, puzzle.means(), {.nodes = judgingNodes}, stop);
        // Where no win is found, the opponent's four has interrupted the threats.
        if (win.line.empty())
            return firstOf(winningPoints(position, opponent(position.toMove())));
        win.means = puzzle.means();
        return shortened(position, win, judgingNodes, stop).line.front();
    }
};

class QuietAttackJudge : public AttackJudge {
public:
    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const override
    {
        if (puzzle.moves == 0)
            return AttackJudge::findAnswer(puzzle, stop);
        return firstOf(
            findQuietWin(puzzle.position, {.nodes = judgingNodes, .plies = 2 * puzzle.moves - 1}, stop).line);
    }
};

class AnyWinJudge : public AttackJudge {
public:
    std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const override
    {
        return firstOf(
            findShortestWin(puzzle.position, WinBy::AnyMeans, {.nodes = shortestWinNodes}, stop).line);
    }
};

} // namespace

const Judge& attackJudge = AttackJudge();
const Judge& quietAttackJudge = QuietAttackJudge();
const Judge& anyWinJudge = AnyWinJudge();

Judgement judgeByMeans(const Puzzle& puzzle, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    using enum Judgement::Kind;
    using Standing = Defence::Standing;
    const Position after = afterMove(puzzle.position, move);
    if (const Solution counter = solve(after, WinBy::Fours, {.nodes = nodes}, stop);
        counter.kind == Solution::Kind::Win)
        return {Loses, counter.line};
    const std::vector<Move> likely = naturalReplies(after, stop);
    if (likely.empty())
        return {Undecided};
    // A move that keeps a win of another kind is not held against anyone.
    const auto stillWinsAfter = [&](Move reply) {
        return tryDefence(after, reply, WinBy::Threats, {.nodes = nodes / 10}, stop).standing ==
               Standing::Loses;
    };
    if (!isOnTask(puzzle, move))
        return {stillWinsAfter(likely.front()) ? OtherMeans : NoThreat, {likely.front()}};

    const WinBy means = puzzle.means();
    const auto tried =
        tryEveryDefence(after, {.means = means, .nodes = nodes, .likely = likely, .enough = 1}, stop);
    if (const auto holding = movesThat(Standing::NoQuickLoss, tried); !holding.empty())
        return {means == WinBy::Fours && stillWinsAfter(holding.front()) ? OtherMeans : Parried,
                {holding.front()}};
    if (tried.empty() || !movesThat(Standing::Unsettled, tried).empty())
        return {Undecided};
    if (const auto delay = std::ranges::find(tried, Standing::Delays, &Defence::standing);
        delay != tried.end())
        return {Parried, {delay->move, delay->line.front()}};

    const Defence reply = longestDefence(after, tried, means, nodes, stop);
    const int movesLeft = winnersMoves(reply.plies);
    return {movesLeft < puzzle.moves || puzzle.moves == 0 ? GoesOn : GoesOnSlowly, {reply.move}, movesLeft};
}

} // namespace wuzi
