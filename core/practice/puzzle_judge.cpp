#include "core/practice/puzzle_judge.h"

#include "core/engine/search.h"
#include "core/practice/lesson_judge.h"
#include "core/study/defences.h"
#include "core/study/reviewer.h"
#include "core/study/threats.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr std::size_t replyTableBytes = std::size_t{1} << 20;
constexpr std::uint64_t replyNodes = 10'000;
constexpr std::uint64_t improvementNodes = 2 * ReviewEffort::usualNodes;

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
        return tryDefence(after, reply, WinBy::Threats, nodes / 10, stop).standing == Standing::Loses;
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
    return {movesLeft < puzzle.moves ? GoesOn : GoesOnSlowly, {reply.move}, movesLeft};
}

/// A move that the full search proves to win is not held against anyone, whatever the task was.
Judgement judgeAttack(const Puzzle& puzzle, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    using enum Judgement::Kind;
    Judgement judgement = judgeByMeans(puzzle, move, nodes, stop);
    if (judgement.kind != NoThreat && judgement.kind != Parried)
        return judgement;
    if (scoreOfMove(puzzle.position, move, nodes / 10, stop).isWin())
        judgement.kind = OtherMeans;
    return judgement;
}

Judgement judgeDefence(const Puzzle& puzzle, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    using enum Judgement::Kind;
    const Defence tried = tryDefence(puzzle.position, move, WinBy::Threats, nodes, stop);
    switch (tried.standing) {
    case Defence::Standing::Holds:
    case Defence::Standing::NoQuickLoss: return {Solved};
    case Defence::Standing::Delays: return {GoesOn, tried.line, puzzle.moves};
    case Defence::Standing::Loses: return {Loses, tried.line};
    case Defence::Standing::Unsettled: break;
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
        if (!tried.assessment)
            return {Undecided};
        // The review of the whole game knew more, since proofs carried back from later moves.
        if (mistake.assessment->best.score.isProven())
            tried.assessment->best = mistake.assessment->best;
    }
    // Nobody is asked to find a win that is out of sight. Staying ahead will do.
    const Score best = mistake.assessment->best.score;
    if (best.isWin() && !isWinInSight(best) &&
        tried.chanceAfter() > std::max(0.5, mistake.chanceAfter() + inaccuracyCost))
        return {Solved};
    return isError(tried.verdict()) ? Judgement{Blamed, tried.assessment->reply.line, 0, tried}
                                    : Judgement{Solved};
}

/// For a move that the author does not give as right.
Judgement judgeDeparture(const Puzzle& puzzle, Move move, std::uint64_t nodes, const std::stop_token& stop)
{
    using enum Judgement::Kind;
    if (puzzle.goal == Goal::Defend)
        return judgeDefence(puzzle, move, nodes, stop);
    const Puzzle attack{.position = puzzle.position, .goal = Goal::WinByThreats};
    Judgement judgement = judgeByMeans(attack, move, nodes, stop);
    if (judgement.goesOn())
        judgement.kind = GoesOn;
    else if (judgement.kind != Loses && scoreOfMove(puzzle.position, move, nodes, stop).isWin())
        judgement = {Solved};
    else if (judgement.kind != Loses)
        judgement = {puzzle.authorsAnswer().empty() && judgement.kind == Undecided ? Undecided : NotAsked};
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
    judgement.remark = puzzle.authored->remarkOn(puzzle.position, move);
    return judgement;
}

Clue findRightMove(const Puzzle& puzzle, const std::stop_token& stop)
{
    const Position& position = puzzle.position;
    const SolveLimits limits{.nodes = judgingNodes};
    if (puzzle.goal >= Goal::MakeShape)
        return {findLessonAnswer(puzzle, stop)};
    if (const std::vector<Move> answer = puzzle.authorsAnswer(); !answer.empty())
        return {answer.front()};
    if (puzzle.goal == Goal::Win || puzzle.goal == Goal::AsWritten) {
        const ForcedWin win = findForcedWin(position, WinBy::AnyMeans, limits, stop);
        return win.line.empty() ? Clue() : Clue{win.line.front()};
    }
    if (puzzle.goal == Goal::WinByQuietMove && puzzle.moves > 0) {
        const ForcedWin win =
            findQuietWin(position, {.nodes = judgingNodes, .plies = 2 * puzzle.moves - 1}, stop);
        return win.line.empty() ? Clue() : Clue{win.line.front()};
    }
    if (puzzle.isAttack()) {
        const ForcedWin win = findForcedWin(position, puzzle.means(), limits, stop);
        if (!win.line.empty())
            return {shortened(position, {win.line, puzzle.means(), false, win.plies}, judgingNodes, stop)
                        .line.front()};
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
    for (const Defence::Standing result : {Defence::Standing::Delays, Defence::Standing::NoQuickLoss}) {
        if (const auto moves = movesThat(result, tried); !moves.empty())
            clue.move = moves.front();
    }
    return clue;
}

} // namespace

Judgement judgeMove(const Puzzle& puzzle, Move move, const std::stop_token& stop, std::uint64_t nodes)
{
    if (puzzle.goal >= Goal::MakeShape)
        return judgeLessonAnswer(puzzle, move, stop);
    if (const Outcome outcome = afterMove(puzzle.position, move).outcome(); outcome.isOver()) {
        const bool isEnough = outcome.winner == puzzle.position.toMove() ||
                              (!puzzle.isAttack() && outcome.winner == Stone::None);
        return {isEnough ? Judgement::Kind::Solved : Judgement::Kind::Parried};
    }
    if (puzzle.authored)
        return judgeAuthored(puzzle, move, nodes, stop);
    if (puzzle.isAttack())
        return judgeAttack(puzzle, move, nodes, stop);
    return puzzle.goal == Goal::Improve ? judgeImprovement(*puzzle.mistake, move, stop)
                                        : judgeDefence(puzzle, move, nodes, stop);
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

Clue findClue(const Puzzle& puzzle, const std::stop_token& stop)
{
    Clue clue = findRightMove(puzzle, stop);
    if (!clue.move || puzzle.goal > Goal::GoodMove)
        return clue;
    if (const auto foul = clue.move->isPass() ? std::nullopt : puzzle.position.foulAt(clue.move->point())) {
        for (std::vector<Point> stones : foul->shapes) {
            std::erase(stones, foul->point);
            clue.idea.shapes.push_back({LineShape::Kind::OpenTwo, Stone::Black, stones});
        }
        return clue;
    }
    const bool buildsOwnShape = puzzle.isAttack() || puzzle.goal == Goal::MakeShape;
    clue.idea = hintFor(puzzle.position, *clue.move, buildsOwnShape, stop);
    // The defence may make a three as well, but not any three will do.
    if (puzzle.goal == Goal::Defend && clue.idea.idea == Hint::Idea::Attack && !clue.threat.line.empty())
        clue.idea = hintAgainst(puzzle.position, *clue.move, clue.threat.line);
    return clue;
}

Puzzle afterExchange(Puzzle puzzle, Move move, const Judgement& judgement)
{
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
    std::vector<Move> line = puzzle.authorsAnswer();
    if (!line.empty())
        return line;
    while (const auto move = findRightMove(puzzle, stop).move) {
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
