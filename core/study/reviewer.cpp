#include "core/study/reviewer.h"

#include "core/play/thinker.h"
#include "core/study/threats.h"

namespace wuzi {
namespace {

constexpr std::size_t reviewTableBytes = std::size_t{32} << 20;
/// Of a line that is only an estimate, the later moves teach nothing.
constexpr std::size_t estimatedLinePlies = 6;

// Shares of the effort for one move.
constexpr double solverShare = 0.3;
constexpr double searchShare = 0.7;
constexpr double secondLookFactor = 3;

/// The prospect of playing `move`, given the opponent's afterwards.
Prospect prospectThrough(Move move, const Prospect& reply)
{
    Prospect prospect{-reply.score, {move}};
    if (reply.score.isProven()) {
        const int plies = reply.score.plies() + 1;
        prospect.score = reply.score.isWin() ? Score::lossIn(plies) : Score::winIn(plies);
    }
    prospect.line.insert(prospect.line.end(), reply.line.begin(), reply.line.end());
    return prospect;
}

bool isUnderThreat(const Position& position)
{
    return !standingThreats(position, opponent(position.toMove())).empty();
}

class Examiner {
public:
    Examiner(const ReviewEffort& effort, std::stop_token stop) : m_effort(effort), m_stop(std::move(stop)) {}

    /// `played` is what is known of one move already, so that only the others are searched.
    Prospect examine(const Position& position, const std::optional<Prospect>& played, double factor = 1)
    {
        if (const Outcome& outcome = position.outcome(); outcome.isOver()) {
            if (outcome.winner == Stone::None)
                return {};
            return {outcome.winner == position.toMove() ? Score::winIn(0) : Score::lossIn(0)};
        }
        Prospect best = solved(position, factor * solverShare);
        if (!best.score.isWin())
            best = searched(position, played, factor * searchShare);
        if (played && (best.line.empty() || played->score >= best.score)) {
            // The solver's word for the win stands if the game went its way.
            const bool isSameWin = best.score.isWin() && best.line.front() == played->line.front();
            best = isSameWin ? best : *played;
        }
        if (!best.score.isProven() && best.line.size() > estimatedLinePlies)
            best.line.resize(estimatedLinePlies);
        return best;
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
        ForcedWin win = findForcedWin(position, WinBy::Threats, {limits.time, limits.nodes}, m_stop);
        if (win.line.empty())
            return {};
        if (win.means == WinBy::Fours) {
            const int shorter = static_cast<int>(win.line.size()) - 2;
            const Solution quicker =
                solve(position, WinBy::Threats, {limits.time, limits.nodes, shorter}, m_stop);
            if (quicker.verdict == Solution::Verdict::Win && std::ssize(quicker.line) <= shorter)
                win = {quicker.line, WinBy::Threats};
        }
        return {Score::winIn(static_cast<int>(win.line.size())), win.line, win.means};
    }

    Prospect searched(const Position& position, const std::optional<Prospect>& played, double part)
    {
        SearchRequest request{.position = position, .limits = share(part), .threads = m_effort.threads};
        if (const Move move = played ? played->line.front() : Move::pass();
            !move.isPass() && !position.check(move))
            request.excluded = {move.point()};
        const SearchReport report = searchUntil(m_stop, m_search, request);
        if (report.lines.empty())
            return {};
        Prospect found{report.lines.front().score, report.lines.front().moves};
        // A search does not weigh a move that has no rival, so what follows it is looked at instead.
        const Move only = found.line.front();
        if (!found.score.isProven() && report.depth <= 1 && !m_stop.stop_requested() &&
            isUnderThreat(position))
            return prospectThrough(only, examine(afterMove(position, only), std::nullopt, part));
        return found;
    }

    ReviewEffort m_effort;
    std::stop_token m_stop;
    Search m_search{reviewTableBytes};
};

Prospect playedProspect(const ReviewedMove& reviewed)
{
    return prospectThrough(reviewed.move, reviewed.findings->reply);
}

} // namespace

Review reviewGame(Review review, const ReviewEffort& effort, const std::stop_token& stop,
                  const std::function<void(const Review&)>& onProgress)
{
    Examiner examiner(effort, stop);
    for (auto each = review.moves.rbegin(); each != review.moves.rend(); ++each) {
        if (each->findings)
            continue;
        const Position after = afterMove(each->before, each->move);
        ReviewedMove* next = each == review.moves.rbegin() ? nullptr : &*std::prev(each);
        // Set-up stones, a waived foul or two moves of one colour break the chain.
        if (next && next->before != after)
            next = nullptr;
        Findings& findings = each->findings.emplace();
        findings.reply = next ? next->findings->best : examiner.examine(after, std::nullopt);
        findings.best = examiner.examine(each->before, playedProspect(*each));

        // Before a move is blamed, it gets a longer look: it may win as well, only more slowly.
        if (each->verdict() >= Verdict::Mistake && !findings.reply.score.isProven()) {
            const auto played = next ? std::optional(playedProspect(*next)) : std::nullopt;
            const Prospect reply = examiner.examine(after, played, secondLookFactor);
            if (!stop.stop_requested() && next)
                next->findings->best = reply;
            findings.reply = reply;
            if (playedProspect(*each).score >= findings.best.score)
                findings.best = playedProspect(*each);
        }
        if (stop.stop_requested()) {
            each->findings.reset();
            break;
        }
        if (onProgress)
            onProgress(review);
    }
    return review;
}

} // namespace wuzi
