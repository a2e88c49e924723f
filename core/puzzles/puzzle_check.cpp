#include "core/puzzles/puzzle_check.h"

#include "core/puzzles/judges.h"
#include "core/record/move_text.h"
#include "core/rules/mirrors.h"
#include "core/study/defences.h"
#include "core/study/shapes.h"
#include "core/study/study_wording.h"
#include "core/study/threats.h"

namespace wuzi {
namespace {

using enum PuzzleCheck::Result;

constexpr int mostSpareFours = 8;

class WinFinder {
public:
    WinFinder(const Puzzle& puzzle, std::uint64_t nodes, std::stop_token stop)
        : m_puzzle(puzzle), m_nodes(nodes), m_stop(std::move(stop))
    {
        const Position& position = puzzle.position;
        const bool isHeldToMeans =
            puzzle.isAttack() && puzzle.goal != Goal::Win && puzzle.goal != Goal::WinByQuietMove;
        for (const Point point : position.board().points()) {
            if (!isHeldToMeans || position.check(point))
                continue;
            const MoveEffect effect = effectOf(position, point);
            const bool fitsMeans =
                puzzle.means() == WinBy::Fours ? makesFour(position, point) : effect.forces();
            if (!fitsMeans && !mustBlock() && effect.makes != Motif::Five)
                m_excluded.push_back(point);
        }
    }

    /// The score of `move` if it wins by the task's means.
    std::optional<Score> winBy(Move move) const
    {
        const Score score = scoreOfMove(m_puzzle.position, move, m_nodes, m_stop);
        const Puzzle plain{.position = m_puzzle.position, .goal = m_puzzle.goal};
        const bool needsFours = m_puzzle.means() == WinBy::Fours;
        if (!score.isWin() || (needsFours && !judgeMove(plain, move, m_stop).isRight()))
            return std::nullopt;
        return score;
    }

    void exclude(Move move)
    {
        for (const Move image : Mirrors(m_puzzle.position.board()).imagesOf(move))
            m_excluded.push_back(image.point());
    }

    /// A win whose first move is not excluded. That move is excluded from then on.
    std::optional<ScoredLine> next()
    {
        for (int tries = 0; tries < mostSpareFours; ++tries) {
            auto best = weighedLine(
                m_search,
                {.position = m_puzzle.position, .limits = {.nodes = m_nodes}, .excluded = m_excluded},
                m_stop);
            if (!best || !best->score.isWin() || best->moves.front().isPass())
                break;
            exclude(best->moves.front());
            if (m_puzzle.means() != WinBy::Fours || winBy(best->moves.front()))
                return best;
        }
        return std::nullopt;
    }

    /// Whether `other` is only a four and its block, after which `answer` wins as before.
    bool onlyDelays(const ScoredLine& other, const ScoredLine& answer) const
    {
        const Position after = afterMove(m_puzzle.position, other.moves.front());
        const std::vector<Point> fives = winningPoints(after, m_puzzle.position.toMove());
        if (fives.size() != 1 || after.check(fives.front()) || other.score.plies() <= answer.score.plies())
            return false;
        const Position blocked = afterMove(after, fives.front());
        return !blocked.check(answer.moves.front()) &&
               scoreOfMove(blocked, answer.moves.front(), m_nodes, m_stop).isWin();
    }

private:
    bool mustBlock() const
    {
        return !winningPoints(m_puzzle.position, opponent(m_puzzle.position.toMove())).empty();
    }

    const Puzzle& m_puzzle;
    std::uint64_t m_nodes;
    std::stop_token m_stop;
    Search m_search;
    std::vector<Point> m_excluded;
};

PuzzleCheck checkAttack(const Puzzle& puzzle, std::optional<Move> authors, std::uint64_t nodes,
                        const std::stop_token& stop)
{
    WinFinder finder(puzzle, nodes, stop);
    std::optional<ScoredLine> answer;
    if (const auto score = authors ? finder.winBy(*authors) : std::nullopt) {
        answer = {*score, {*authors}};
        finder.exclude(*authors);
    } else {
        answer = finder.next();
    }
    if (!answer)
        return {puzzle.goal == Goal::AsWritten ? NotChecked : NoSolution};
    const Move first = answer->moves.front();
    if (authors && first != authors)
        return {OtherSolution, {first}};
    for (int tries = 0; tries < mostSpareFours; ++tries) {
        const std::optional<ScoredLine> other = finder.next();
        if (!other)
            break;
        if (!finder.onlyDelays(*other, *answer))
            return {SecondSolution, {first, other->moves.front()}};
    }
    return {Sound, {first}};
}

PuzzleCheck checkExactly(const Puzzle& puzzle, std::optional<Move> authors, const std::stop_token& stop)
{
    const std::optional<std::vector<Move>> settled = pointsLeft(puzzle, stop);
    if (!settled)
        return {NotChecked};
    std::vector<Move> right = *settled;
    if (right.empty() || puzzle.asksForEveryPoint())
        return {right.empty() ? NoSolution : Points, right};
    if (authors && std::ranges::count(right, *authors) == 0)
        return {OtherSolution, {right.front()}};
    const Move first =
        authors.value_or(traitsOf(puzzle.goal).judge.findAnswer(puzzle, stop).value_or(right.front()));
    for (const Move image : Mirrors(puzzle.position.board()).imagesOf(first))
        std::erase(right, image);
    return right.empty() ? PuzzleCheck{Sound, {first}} : PuzzleCheck{SecondSolution, {first, right.front()}};
}

PuzzleCheck checkDefence(const Puzzle& puzzle, std::optional<Move> authors, std::uint64_t nodes,
                         const std::stop_token& stop)
{
    DefenceSearch search{.nodes = nodes, .enough = allSymmetries.size() + 1};
    if (authors)
        search.likely = {*authors};
    std::vector<Move> holding =
        movesThat(Defence::Standing::NoQuickLoss, tryEveryDefence(puzzle.position, search, stop));
    if (holding.empty())
        return {NoSolution};
    const Move first = holding.front();
    if (authors && first != authors)
        return {OtherSolution, {first}};
    for (const Move image : Mirrors(puzzle.position.board()).imagesOf(first))
        std::erase(holding, image);
    return holding.empty() ? PuzzleCheck{Sound, {first}}
                           : PuzzleCheck{SecondSolution, {first, holding.front()}};
}

} // namespace

PuzzleCheck PuzzleCheck::of(const Puzzle& puzzle, const std::stop_token& stop, std::uint64_t nodes)
{
    const Puzzle posed = puzzle.goal == Goal::Unstated ? withGoal(puzzle, nodes, stop) : puzzle;
    if (posed.goal == Goal::Unstated || posed.position.outcome().isOver())
        return {NoSolution};
    if (posed.goal == Goal::FindPoints || posed.goal == Goal::Lacking)
        return {NotChecked};
    const std::optional<Move> authors = firstOf(posed.authorsAnswer());
    if (traitsOf(posed.goal).hasLimit || posed.asksForEveryPoint())
        return checkExactly(posed, authors, stop);
    return posed.goal == Goal::Defend ? checkDefence(posed, authors, nodes, stop)
                                      : checkAttack(posed, authors, nodes, stop);
}

QString PuzzleCheck::sentence() const
{
    const auto move = [this](std::size_t index) { return toQString(moves.at(index)); };
    switch (result) {
    case Sound: return tr("Wuzi confirms %1, and finds no second solution.").arg(move(0));
    case SecondSolution:
        return tr("There is a second solution: %2 works as well as %1.").arg(move(0), move(1));
    case NoSolution: return tr("Wuzi finds no solution.");
    case OtherSolution: return tr("Wuzi cannot confirm your answer. It finds that %1 works.").arg(move(0));
    case Points: return tr("Wuzi finds these points: %1.").arg(StudyWording::line(moves));
    case NotChecked: break;
    }
    return tr("There is nothing here that Wuzi can check. Your answer stands.");
}

} // namespace wuzi
