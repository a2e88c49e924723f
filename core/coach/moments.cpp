#include "core/coach/moments.h"

#include "core/study/reason.h"
#include "core/study/sight.h"

#include <ranges>

namespace wuzi {
namespace {

constexpr std::size_t mostMoments = 3;

Moment momentAt(const Review& review, int index, Moment::Kind kind)
{
    const ReviewedMove& each = review.moves[index];
    Moment moment{
        .kind = kind, .index = index, .before = each.before, .played = each.move, .answer = each.move};
    if (index > 0 && !review.moves[index - 1].move.isPass())
        moment.lastMove = review.moves[index - 1].move.point();
    return moment;
}

/// `win` is for the side to move in `position`.
Moment about(Moment moment, const Position& position, const std::vector<Move>& win, int plies)
{
    moment.win = win;
    moment.plan = planOf(position, win);
    moment.moves = winnersMoves(plies);
    moment.idea = position.toMove() == moment.before.toMove() ? moment.plan.way : defenceAgainst(moment.plan);
    if (moment.idea == Motif::BlockThree) {
        const LineShapes threats = threatsOf(position, position.toMove());
        moment.idea = !threats.empty() && threats.front().hasGap() ? Motif::SplitThree : Motif::BlockThree;
    }
    return moment;
}

/// Where the mover had `win`. A slower win is neither found nor missed, unless it puts off a plain one.
std::optional<Moment> attackAt(const Review& review, int index, const ForcedWin& win, int sight,
                               const std::stop_token& stop)
{
    const ReviewedMove& each = review.moves[index];
    const int moves = winnersMoves(win.plies);
    const bool isPlain = moves <= plainWinMoves;
    for (const int length : {moves, isPlain ? moves : sight}) {
        if (const ForcedWin kept = winThrough(each.before, each.move, length, stop); !kept.line.empty())
            return about(momentAt(review, index, Moment::Kind::FoundWin), each.before, kept.line, kept.plies);
    }
    const bool mayBeSlower = !isPlain || (moves == plainWinMoves && makesFour(each.before, each.move));
    if (mayBeSlower && ((each.assessment && each.assessment->reply.score.isLoss()) ||
                        !winThrough(each.before, each.move, distantWinMoves, stop).line.empty()))
        return std::nullopt;
    Moment missed = about(momentAt(review, index, Moment::Kind::MissedWin), each.before, win.line, win.plies);
    missed.answer = win.line.front();
    return missed;
}

/// A moment sees only threes and fours, and only so far. The review also knows of quiet threats and longer
/// wins.
bool contradictsReview(const Moment& moment, const ReviewedMove& each, int sight)
{
    if (!each.assessment)
        return false;
    if (isError(each.verdict()))
        return moment.isPraise();
    const Score best = each.assessment->best.score;
    const Score reply = each.assessment->reply.score;
    if (moment.kind == Moment::Kind::Overlooked)
        return moment.horizon < sight || (best.isLoss() && winnersMoves(best.plies()) <= sight);
    // In a lost game, a move has stopped at most one plain shape.
    const bool isOneShape = moment.moves <= plainWinMoves || isFork(moment.plan.way);
    return moment.kind == Moment::Kind::Defended && reply.isWin() &&
           (!isOneShape || winnersMoves(reply.plies()) <= sight);
}

std::optional<Moment> defenceAt(const Review& review, int index, int sight, const std::stop_token& stop)
{
    const ReviewedMove& each = review.moves[index];
    const Defence tried = defenceWithin(each.before, each.move, sight, stop);
    if (tried.standing == Defence::Standing::NoQuickLoss) {
        const Position attacked = withTurn(each.before, opponent(each.mover()));
        const ForcedWin threat = winWithin(attacked, sight, stop);
        if (threat.line.empty())
            return std::nullopt;
        Moment defended =
            about(momentAt(review, index, Moment::Kind::Defended), attacked, threat.line, threat.plies);
        defended.horizon = sight;
        return defended;
    }
    if (tried.standing != Defence::Standing::Loses || tried.line.empty())
        return std::nullopt;
    Moment slip = about(momentAt(review, index, Moment::Kind::Overlooked), afterMove(each.before, each.move),
                        tried.line, tried.plies);
    std::vector<Move> likely = tried.line;
    if (each.assessment)
        likely.insert(likely.begin(), each.bestMove());
    // Where nothing holds for long, a move that stops this very win is still worth finding.
    for (const int horizon : {sight, std::min(slip.moves, sight)}) {
        const std::optional<Move> answer = holdingMove(each.before, horizon, likely, stop);
        if (!answer)
            continue;
        slip.answer = *answer;
        slip.horizon = horizon;
        slip.wasLost = horizon < sight || (each.assessment && each.assessment->best.score.isLoss());
        const auto blocksThree = [&](Move move) {
            return effectOf(each.before, move).stops(LineShape::Kind::OpenThree);
        };
        if (slip.moves > plainWinMoves && blocksThree(slip.played) && blocksThree(slip.answer))
            slip.idea = Motif::RightEnd;
        return slip;
    }
    return std::nullopt;
}

/// The move at which the winner first had their last win within sight.
std::optional<Moment> theirWin(const Review& review, Stone winner, int sight, const std::stop_token& stop)
{
    std::optional<Moment> found;
    for (int index = static_cast<int>(review.moves.size()) - 1; index >= 0; --index) {
        const ReviewedMove& each = review.moves[index];
        if (each.mover() != winner)
            continue;
        const ForcedWin win = winThrough(each.before, each.move, sight, stop);
        if (win.line.empty())
            break;
        found = about(momentAt(review, index, Moment::Kind::TheirWin), each.before, win.line, win.plies);
        if (isFork(found->plan.way))
            break;
    }
    return found;
}

/// A winning move before a defence, two threats at once before any other win, and then the harder and the
/// later.
auto meritOf(const Moment& praise)
{
    const bool isWin = praise.kind == Moment::Kind::FoundWin;
    return std::tuple(isWin && praise.moves > plainWinMoves, isWin && isFork(praise.plan.way), praise.moves,
                      isWin, praise.index);
}

} // namespace

Puzzle Moment::puzzle() const
{
    Puzzle puzzle{
        .position = before, .goal = Goal::SpotWin, .moves = moves, .lastMove = lastMove, .answer = answer};
    if (kind == Kind::Defended || kind == Kind::Overlooked) {
        puzzle.goal = Goal::Hold;
        puzzle.moves = horizon;
    } else if (kind == Kind::Foul) {
        puzzle.goal = Goal::FindFoul;
    }
    return puzzle;
}

std::vector<Move> Moment::story() const
{
    if (kind == Kind::Defended || kind == Kind::Foul)
        return {played};
    std::vector<Move> line = win;
    if (kind == Kind::Overlooked)
        line.insert(line.begin(), played);
    return line;
}

Moments allMoments(const Review& review, Stone colour, Reach reach, const std::stop_token& stop)
{
    const int sight = movesInSight(reach);
    Moments all;
    for (int index = 0; index < std::ssize(review.moves) && !stop.stop_requested(); ++index) {
        const ReviewedMove& each = review.moves[index];
        if (each.mover() != colour || each.isProtocolMove)
            continue;
        std::optional<Moment> moment;
        if (!each.move.isPass() && each.before.foulAt(each.move.point())) {
            moment = momentAt(review, index, Moment::Kind::Foul);
            moment->idea = Motif::Foul;
        } else if (const ForcedWin win = winWithin(each.before, sight, stop); !win.line.empty()) {
            moment = attackAt(review, index, win, sight, stop);
            // What loses sooner is the plainer error.
            if (const auto slip =
                    moment && moment->isError() ? defenceAt(review, index, sight, stop) : std::nullopt;
                slip && slip->isError() && slip->moves < moment->moves)
                moment = slip;
        } else {
            moment = defenceAt(review, index, sight, stop);
        }
        if (moment && !contradictsReview(*moment, each, sight))
            all.push_back(std::move(*moment));
    }
    return all;
}

std::optional<Moment> mainError(const Moments& all, Reach reach)
{
    const auto couldHold = [reach](const Moment& error) {
        return error.kind != Moment::Kind::Overlooked || error.horizon == movesInSight(reach);
    };
    std::optional<Moment> main;
    for (const Moment& each : all) {
        if (each.isError() && (couldHold(each) || !main || !couldHold(*main)))
            main = each;
    }
    return main;
}

Moments chooseMoments(const Review& review, Stone colour, Reach reach, const std::stop_token& stop)
{
    const Stone winner = review.winner;
    const Moments all = allMoments(review, colour, reach, stop);
    Moments praise;
    Moments errors;
    std::ranges::partition_copy(all, std::back_inserter(praise), std::back_inserter(errors),
                                &Moment::isPraise);
    Moments chosen;
    if (const std::optional<Moment> main = winner == colour ? std::nullopt : mainError(all, reach))
        chosen.push_back(*main);
    // The plainest first, and no idea twice.
    std::ranges::stable_sort(errors, {}, &Moment::moves);
    const std::size_t room = mostMoments - (praise.empty() ? 0 : 1);
    for (const Moment& each : errors) {
        if (chosen.size() < room && std::ranges::count(chosen, each.idea, &Moment::idea) == 0)
            chosen.push_back(each);
    }
    if (const auto theirs = winner == opponent(colour) && chosen.size() < room
                                ? theirWin(review, winner, movesInSight(reach), stop)
                                : std::nullopt;
        theirs && (chosen.empty() || theirs->index > chosen.front().index + 1))
        chosen.push_back(*theirs);
    if (!praise.empty())
        chosen.insert(winner == colour ? chosen.begin() : chosen.end(),
                      std::ranges::max(praise, {}, meritOf));
    return chosen;
}

} // namespace wuzi
