#include "core/study/study_wording.h"

#include "core/record/move_text.h"
#include "core/text/wording.h"

#include <algorithm>

namespace wuzi {
namespace {

QStringList namesOf(std::span<const Move> moves)
{
    QStringList names;
    for (const Move move : moves)
        names << toQString(move);
    return names;
}

} // namespace

std::optional<StandingThreat> unansweredThreat(const ReviewedMove& reviewed)
{
    const Prospect& reply = reviewed.findings->reply;
    if (!reply.score.isWin() || reply.line.empty())
        return std::nullopt;
    const Position after = afterMove(reviewed.before, reviewed.move);
    for (const StandingThreat& threat : standingThreats(after, after.toMove())) {
        if (std::ranges::count(threat.points, reply.line.front()) != 0)
            return threat;
    }
    return std::nullopt;
}

Prospect prospectOf(const ForcedWin& win)
{
    return {Score::winIn(static_cast<int>(win.line.size())), win.line, win.means};
}

QString StudyWording::percent(double chance)
{
    return QString("%1%").arg(qRound(100 * chance));
}

QString StudyWording::line(std::span<const Move> moves)
{
    return namesOf(moves).join(u' ');
}

QString StudyWording::points(std::span<const Move> moves)
{
    return Wording::list(namesOf(moves));
}

QString StudyWording::alternatives(std::span<const Move> moves)
{
    return Wording::choices(namesOf(moves));
}

QString StudyWording::proven(Score score, Stone toMove)
{
    const Stone winner = score.isWin() ? toMove : opponent(toMove);
    return tr("%1 wins in %2").arg(Wording::shortColour(winner)).arg(winnersMoves(score.plies()));
}

QString StudyWording::threat(const StandingThreat& threat, Stone owner)
{
    const auto at = [&](const QString& phrase) {
        return phrase.arg(Wording::colour(owner), Wording::span(threat.stones));
    };
    switch (threat.kind) {
    case StandingThreat::Kind::OpenThree: return at(tr("%1’s open three at %2"));
    case StandingThreat::Kind::Four: return at(tr("%1’s four at %2"));
    case StandingThreat::Kind::OpenFour: return at(tr("%1’s open four at %2"));
    }
    return {};
}

QString StudyWording::wayToWin(const Prospect& win)
{
    const QString start = toQString(win.line.front());
    const int moves = winnersMoves(win.score.plies());
    if (moves == 1)
        return tr("at once, with five at %1").arg(start);
    switch (win.means) {
    case WinBy::Fours: return tr("by fours in %1, starting at %2").arg(moves).arg(start);
    case WinBy::Threats: return tr("by threats in %1, starting at %2").arg(moves).arg(start);
    case WinBy::AnyMeans: break;
    }
    return tr("by force in %1, starting at %2").arg(moves).arg(start);
}

QString StudyWording::verdict(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Best: return tr("Best move");
    case Verdict::Good: return tr("Good move");
    case Verdict::Inaccuracy: return tr("Inaccuracy");
    case Verdict::Mistake: return tr("Mistake");
    case Verdict::Blunder: return tr("Blunder");
    case Verdict::MissedWin: return tr("Missed win");
    }
    return {};
}

QString StudyWording::symbol(Verdict verdict)
{
    if (verdict >= Verdict::Blunder)
        return "??";
    if (verdict == Verdict::Mistake)
        return "?";
    return verdict == Verdict::Inaccuracy ? "?!" : "";
}

QString StudyWording::explanation(const ReviewedMove& reviewed)
{
    const auto& [best, reply] = *reviewed.findings;
    const Verdict verdict = reviewed.verdict();
    // What loses at once matters more to a learner than what might have been.
    if (verdict == Verdict::MissedWin && unansweredThreat(reviewed))
        return sentences(allowedWin(reviewed), missedWin(reviewed));
    if (verdict == Verdict::MissedWin)
        return sentences(missedWin(reviewed), reply.score.isWin() ? allowedWin(reviewed) : QString());
    if (isError(verdict)) {
        const bool takesTheSamePoint = !reply.line.empty() && reply.line.front() == reviewed.bestMove();
        const QString better = best.score.isLoss()
                                   ? tr("The game was already lost, but %1 held out much longer.")
                               : takesTheSamePoint ? tr("It was better to take %1 first.")
                                                   : tr("%1 was better.");
        return sentences(consequence(reviewed), better.arg(toQString(reviewed.bestMove())));
    }
    if (best.score.isLoss())
        return verdict == Verdict::Best ? tr("The best try, but there was no defence left.")
                                        : tr("There was no defence left.");
    if (best.score.isWin() && verdict == Verdict::Good)
        return tr("This still wins, but %1 was quicker.").arg(toQString(reviewed.bestMove()));
    if (best.score.isWin() && !reply.line.empty())
        return tr("%1.").arg(proven(best.score, reviewed.mover()));
    return {};
}

QString StudyWording::judgement(const ReviewedMove& reviewed)
{
    // The explanation already calls it the best try.
    if (reviewed.verdict() == Verdict::Best && reviewed.findings->best.score.isLoss())
        return explanation(reviewed);
    return sentences(tr("%1.").arg(verdict(reviewed.verdict())), explanation(reviewed));
}

QString StudyWording::consequence(const ReviewedMove& reviewed)
{
    return reviewed.findings->reply.score.isWin() ? allowedWin(reviewed) : lostGround(reviewed);
}

QString StudyWording::summary(const Review& review)
{
    const QString accuracies = tr("Accuracy: Black %1, White %2.")
                                   .arg(accuracy(review, Stone::Black), accuracy(review, Stone::White));
    const auto turn = review.turningPoint();
    return sentences(accuracies, turn ? tr("The game turned at move %1.").arg(*turn + 1) : QString());
}

QString StudyWording::earlyEnd(const Review& review)
{
    if (!review.illegal)
        return {};
    const auto& [node, before, move, findings] = *review.illegal;
    return tr("The review ends before move %1: %2")
        .arg(review.moves.size() + 1)
        .arg(Wording::refusal(*before.check(move), move, before));
}

QString StudyWording::accuracy(const Review& review, Stone colour)
{
    const auto value = review.accuracy(colour);
    return value ? percent(*value / 100) : "–";
}

QString StudyWording::sentences(const QString& first, const QString& second)
{
    return first.isEmpty() || second.isEmpty() ? first + second
                                               : tr("%1 %2", "two sentences").arg(first, second);
}

QString StudyWording::missedWin(const ReviewedMove& reviewed)
{
    const Prospect& win = reviewed.findings->best;
    const auto trap = forbiddenBlockIn(reviewed.before, win.line);
    return sentences(tr("%1 could win %2.").arg(Wording::colour(reviewed.mover()), wayToWin(win)),
                     trap ? tr("That forces Black onto a forbidden point, %1.").arg(toQString(*trap))
                          : QString());
}

QString StudyWording::allowedWin(const ReviewedMove& reviewed)
{
    const Prospect& win = reviewed.findings->reply;
    const Position after = afterMove(reviewed.before, reviewed.move);
    if (const auto foul =
            reviewed.move.isPass() ? std::nullopt : reviewed.before.foulAt(reviewed.move.point()))
        return Wording::foul(*foul);
    if (const auto standing = unansweredThreat(reviewed))
        return tr("This leaves %1 unanswered.").arg(threat(*standing, after.toMove()));
    if (win.line.empty())
        return lostGround(reviewed);
    const auto trap = forbiddenBlockIn(after, win.line);
    const QString winner = Wording::colour(after.toMove());
    const QString start = toQString(win.line.front());
    const int moves = winnersMoves(win.score.plies());
    if (moves == 1)
        return tr("%1 can now make five at %2.").arg(winner, start);
    return sentences(
        tr("%1 can now force a win in %2 moves, starting at %3.").arg(winner).arg(moves).arg(start),
        trap ? tr("That forces Black onto a forbidden point, %1.").arg(toQString(*trap)) : QString());
}

QString StudyWording::lostGround(const ReviewedMove& reviewed)
{
    const std::vector<Move>& reply = reviewed.findings->reply.line;
    QString fall = tr("%1’s chances fall from %2 to %3.")
                       .arg(Wording::colour(reviewed.mover()), percent(reviewed.chanceBefore()),
                            percent(reviewed.chanceAfter()));
    if (reply.empty())
        return fall;
    const Position after = afterMove(reviewed.before, reviewed.move);
    const QString answer = toQString(reply.front());
    const QString other = Wording::colour(after.toMove());
    const Position answered = afterMove(after, reply.front());
    if (const auto made = standingThreats(answered, after.toMove()); !made.empty()) {
        return sentences(tr("%1 can answer at %2 with %3.")
                             .arg(other, answer,
                                  made.front().kind == StandingThreat::Kind::OpenThree ? tr("an open three")
                                                                                       : tr("a four")),
                         fall);
    }
    if (makesFour(reviewed.before, reviewed.move))
        return sentences(tr("This wastes a four: %1 simply blocks at %2.").arg(other, answer), fall);
    if (!standingThreats(after, reviewed.mover()).empty() &&
        standingThreats(answered, reviewed.mover()).empty())
        return sentences(tr("This wastes a three: %1 simply blocks at %2.").arg(other, answer), fall);
    return sentences(tr("%1 has a strong reply at %2.").arg(other, answer), fall);
}

} // namespace wuzi
