#include "core/study/reviewer.h"

#include "core/engine/win_chance.h"
#include "core/study/forced_wins.h"
#include "core/study/threats.h"

#include <ranges>

namespace wuzi {
namespace {

constexpr std::size_t reviewTableBytes = std::size_t{32} << 20;
/// Of a line that is only an estimate, the later moves teach nothing.
constexpr std::size_t estimatedLinePlies = 6;
constexpr std::uint64_t lineEndNodes = 20'000;
// Shares of the effort for one move.
constexpr double solverShare = 0.15;
constexpr double searchShare = 0.85;
constexpr double secondLookFactor = 8;
/// The effort for checking the better move, and for a blamed move that a longer search may well excuse.
constexpr double thirdLookFactor = 16;
/// Estimates wander from one depth to the next, so the longer looks must clear the least cost by a margin.
constexpr double confirmingCost = 1.5 * inaccuracyCost;
constexpr double shakyChance = 0.3;
/// To allow so short a win is blamed however bad the game looks, since any other loss would take far longer.
constexpr int plainLossPlies = 9;

auto backwards(std::size_t count)
{
    return std::views::iota(std::size_t{0}, count) | std::views::reverse;
}

/// The prospect of playing `move`, given the opponent's afterwards.
Prospect prospectThrough(Move move, const Prospect& reply)
{
    Prospect prospect{scoreThrough(reply.score), {move}};
    prospect.line.insert(prospect.line.end(), reply.line.begin(), reply.line.end());
    if (!prospect.score.isProven() && prospect.line.size() > estimatedLinePlies)
        prospect.line.resize(estimatedLinePlies);
    return prospect;
}

class Examiner {
public:
    Examiner(const ReviewEffort& effort, std::stop_token stop) : m_effort(effort), m_stop(std::move(stop)) {}

    QString otherEngine() const
    {
        return m_effort.secondOpinion ? m_effort.secondOpinion->engine : QString();
    }

    /// The best prospect of the side to move, leaving out `played` unless the solver finds that it wins.
    Prospect examine(const Position& position, Move played = Move::pass(), double factor = 1)
    {
        if (const Outcome& outcome = position.outcome(); outcome.isOver()) {
            if (outcome.winner == Stone::None)
                return {};
            return {outcome.winner == position.toMove() ? Score::winIn(0) : Score::lossIn(0)};
        }
        Prospect win = solved(position, factor * solverShare);
        if (win.score.isWin())
            return win;
        Prospect own = searched(position, played, factor * searchShare);
        if (!m_effort.secondOpinion || own.score.isProven())
            return own;
        return otherEnginesView(position, played, factor).value_or(own);
    }

private:
    SearchLimits share(double part) const
    {
        SearchLimits limits;
        if (m_effort.time)
            limits.time = std::chrono::ceil<std::chrono::milliseconds>(*m_effort.time * part);
        if (m_effort.nodes)
            limits.nodes = static_cast<std::uint64_t>(*m_effort.nodes * part);
        return limits;
    }

    Prospect solved(const Position& position, double part) const
    {
        const SearchLimits limits = share(part);
        const ForcedWin win = findForcedWin(position, WinBy::Threats, {limits.time, limits.nodes}, m_stop);
        if (win.line.empty())
            return {};
        if (win.means == WinBy::Fours) {
            const Solution quicker =
                solve(position, WinBy::Threats, {limits.time, limits.nodes, win.plies - 2}, m_stop);
            if (quicker.kind == Solution::Kind::Win)
                return {Score::winIn(quicker.plies), quicker.line, WinBy::Threats};
        }
        return {Score::winIn(win.plies), win.line, win.means};
    }

    Prospect searched(const Position& position, Move played, double part)
    {
        SearchRequest request{.position = position, .limits = share(part), .threads = m_effort.threads};
        if (!played.isPass() && !position.check(played))
            request.excluded = {played.point()};
        const std::optional<ScoredLine> best = weighedLine(m_search, request, m_stop);
        if (!best)
            return {};
        Prospect found{best->score, best->moves};
        if (found.score.isProven())
            playOut(position, found);
        else if (found.line.size() > estimatedLinePlies)
            found.line.resize(estimatedLinePlies);
        return found;
    }

    /// The other engine's best prospect, which has no line if that engine would play `played` too.
    std::optional<Prospect> otherEnginesView(const Position& position, Move played, double factor) const
    {
        const SecondOpinion& opinion = *m_effort.secondOpinion;
        const std::optional<ScoredLine> best =
            opinion.bestLine(position, std::chrono::ceil<std::chrono::milliseconds>(opinion.time * factor));
        if (!best)
            return std::nullopt;
        if (!played.isPass() && best->moves.front() == played)
            return Prospect();
        Prospect found{best->score, best->moves};
        // A review states only the wins that Wuzi has proven itself.
        if (found.score.isProven())
            found.score = Score::estimate(found.score.isWin() ? Score::maxEstimate : -Score::maxEstimate);
        found.line.resize(std::min(found.line.size(), estimatedLinePlies));
        return found;
    }

    /// Lengthens the line of `proven`, since a search's line can stop short of the shape that decides.
    void playOut(Position position, Prospect& proven) const
    {
        const Stone winner = proven.score.isWin() ? position.toMove() : opponent(position.toMove());
        for (const Move move : proven.line)
            position.play(move);
        const Solution rest = solve(position, WinBy::Threats, {.nodes = lineEndNodes}, m_stop);
        if (rest.kind == (position.toMove() == winner ? Solution::Kind::Win : Solution::Kind::Loss))
            proven.line.insert(proven.line.end(), rest.line.begin(), rest.line.end());
    }

    ReviewEffort m_effort;
    std::stop_token m_stop;
    Search m_search{reviewTableBytes};
};

/// Searches the moves that were not played. The assessments follow from those, and from what the game went on
/// to show.
class Reviewer {
public:
    Reviewer(Review review, const ReviewEffort& effort, const std::stop_token& stop)
        : m_review(std::move(review)), m_looks(m_review.moves.size()), m_examiner(effort, stop)
    {
    }

    const Review& review() const { return m_review; }

    /// The later moves must have been assessed.
    void add(std::size_t index)
    {
        ReviewedMove& move = m_review.moves[index];
        Look& look = m_looks[index].emplace();
        if (!leadsToNext(index))
            look.ending = m_examiner.examine(afterMove(move.before, move.move));
        lookAtOthers(index, 1);
        move.assessment = Assessment{.engine = m_examiner.otherEngine()};
        backUp();
        for (auto blamed = lastUnconfirmedError(); blamed; blamed = lastUnconfirmedError())
            confirm(*blamed);
    }

private:
    struct Look {
        /// The best of the moves that were not played, or the solver's win.
        Prospect other{};
        /// The opponent's prospect after the move, where no reviewed move follows.
        Prospect ending{};
        /// A proof that every move loses.
        std::optional<Prospect> loss{};
        bool isConfirmed = false;
    };

    /// Whether the next move is made in the position that this one leaves. Set-up stones, a waived foul or
    /// two moves of one colour come between.
    bool leadsToNext(std::size_t index) const
    {
        const std::vector<ReviewedMove>& moves = m_review.moves;
        return index + 1 < moves.size() &&
               moves[index + 1].before == afterMove(moves[index].before, moves[index].move);
    }

    /// Takes note of the opponent's newly found prospect in the position after the move.
    void learnReply(std::size_t index, const Prospect& reply)
    {
        if (!leadsToNext(index)) {
            m_looks[index]->ending = reply;
            return;
        }
        if (reply.line.empty())
            return;
        Look& next = *m_looks[index + 1];
        if (reply.score.isLoss())
            next.loss = reply;
        else if (reply.score.isWin() || reply.line.front() != m_review.moves[index + 1].move)
            next.other = reply;
    }

    void lookAtOthers(std::size_t index, double factor)
    {
        const ReviewedMove& move = m_review.moves[index];
        Prospect& other = m_looks[index]->other;
        other = m_examiner.examine(move.before, move.move, factor);
        // If the move itself wins, then nothing could be done about it.
        if (other.score.isWin() && other.line.front() == move.move)
            learnReply(index,
                       {Score::lossIn(other.score.plies() - 1), {other.line.begin() + 1, other.line.end()}});
    }

    void backUp()
    {
        for (const std::size_t index : backwards(m_looks.size())) {
            if (!m_looks[index])
                continue;
            ReviewedMove& move = m_review.moves[index];
            Assessment& assessment = *move.assessment;
            const Prospect& other = m_looks[index]->other;
            assessment.reply =
                leadsToNext(index) ? m_review.moves[index + 1].assessment->best : m_looks[index]->ending;
            const Prospect played = prospectThrough(move.move, assessment.reply);
            const bool isSolversWin = other.score.isWin() && other.line.front() == move.move;
            assessment.best =
                !isSolversWin && (other.line.empty() || played.score >= other.score) ? played : other;
            if (m_looks[index]->loss && !assessment.best.score.isLoss())
                assessment.best = *m_looks[index]->loss;
            assessment.isOnlyMove = other.score.isLoss() && !assessment.best.score.isLoss();
        }
    }

    std::optional<std::size_t> lastUnconfirmedError() const
    {
        for (const std::size_t index : backwards(m_looks.size())) {
            if (m_looks[index] && !m_looks[index]->isConfirmed && isError(m_review.moves[index].verdict()))
                return index;
        }
        return std::nullopt;
    }

    /// Before a move is blamed, it and the better move each get a longer look, which must find the same.
    void confirm(std::size_t index)
    {
        m_looks[index]->isConfirmed = true;
        ReviewedMove& move = m_review.moves[index];
        double chanceAfter = lookAgain(index, secondLookFactor);
        const bool mayBeLostAnyway = !move.assessment->best.score.isProven() &&
                                     move.chanceBefore() < shakyChance &&
                                     move.chanceBefore() >= hopelessChance;
        const bool mayWinAnyway = !move.assessment->reply.score.isProven() && chanceAfter > 1 - shakyChance &&
                                  chanceAfter <= 1 - hopelessChance;
        if (isError(move.verdict()) && (mayBeLostAnyway || mayWinAnyway))
            chanceAfter = lookAgain(index, thirdLookFactor);

        const Score reply = move.assessment->reply.score;
        const bool isPlainLoss = reply.isWin() && reply.plies() <= plainLossPlies;
        const auto isClearlyBetter = [&](double chance) {
            return chance - chanceAfter >= confirmingCost && chance >= hopelessChance;
        };
        const bool isBorneOut = chanceAfter <= 1 - hopelessChance && isClearlyBetter(move.chanceBefore()) &&
                                isClearlyBetter(chanceAfterBest(move));
        move.assessment->isInDoubt = !isPlainLoss && !isBorneOut;
    }

    /// The best of many estimates tends to be too high, so the better move is played and searched on its own.
    double chanceAfterBest(const ReviewedMove& move)
    {
        if (move.assessment->best.score.isProven())
            return move.chanceBefore();
        const Prospect reply =
            m_examiner.examine(afterMove(move.before, move.bestMove()), Move::pass(), thirdLookFactor);
        return winChance(-reply.score, move.before.variant().rule);
    }

    /// Gives the mover's chance after the move, by the new search alone.
    double lookAgain(std::size_t index, double factor)
    {
        const ReviewedMove& move = m_review.moves[index];
        Prospect reply = move.assessment->reply;
        if (!reply.score.isProven()) {
            reply = m_examiner.examine(afterMove(move.before, move.move), Move::pass(), factor);
            learnReply(index, reply);
            backUp();
        }
        if (!m_looks[index]->other.score.isProven() && isError(move.verdict())) {
            lookAtOthers(index, factor);
            backUp();
        }
        return winChance(-reply.score, move.before.variant().rule);
    }

    Review m_review;
    /// Empty for a move that is still to come.
    std::vector<std::optional<Look>> m_looks;
    Examiner m_examiner;
};

/// Always with Wuzi's engine.
void judgeOpeningOf(Review& review, const ReviewEffort& effort, const std::stop_token& stop)
{
    constexpr std::uint64_t nodesPerMillisecond = 100;
    constexpr std::uint64_t movesWorthOfNodes = 200;
    std::vector<ReviewedStep*> steps;
    std::vector<Move> stones;
    for (ReviewedMove& each : review.moves) {
        if (each.isProtocolMove && !each.move.isPass())
            stones.push_back(each.move);
        for (ReviewedStep& step : each.steps)
            steps.push_back(&step);
    }
    const std::uint64_t nodes =
        effort.nodes.value_or(nodesPerMillisecond * effort.time.value_or(ReviewEffort::usualTime).count());
    judgeSteps(steps, review.moves.front().before.variant(), stones, movesWorthOfNodes * nodes, stop);
    review.followSteps();
}

} // namespace

Review reviewGame(Review review, const ReviewEffort& effort, const std::stop_token& stop,
                  const std::function<void(const Review&)>& onProgress)
{
    Reviewer reviewer(review, effort, stop);
    for (const std::size_t index : backwards(review.moves.size())) {
        reviewer.add(index);
        if (stop.stop_requested())
            break;
        Review reached = reviewer.review();
        // With the first move, so that a complete review has its steps.
        if (index == 0)
            judgeOpeningOf(reached, effort, stop);
        if (stop.stop_requested())
            break;
        review = std::move(reached);
        if (onProgress)
            onProgress(review);
    }
    return review;
}

} // namespace wuzi
