#include "core/study/study_wording.h"

#include "core/record/move_text.h"
#include "core/study/reason_wording.h"
#include "core/study/step_wording.h"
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

Prospect prospectOf(const ForcedWin& win)
{
    return {Score::winIn(std::max(win.plies, static_cast<int>(win.line.size()))), win.line, win.means};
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
    return tr("%1 wins within %2").arg(Wording::shortColour(winner)).arg(winnersMoves(score.plies()));
}

QString StudyWording::threat(const LineShape& threat)
{
    const auto at = [&](const QString& phrase) {
        return phrase.arg(Wording::colour(threat.colour), Wording::span(threat.stones));
    };
    switch (threat.kind) {
    case LineShape::Kind::OpenThree: return at(tr("%1’s open three at %2"));
    case LineShape::Kind::Four: return at(tr("%1’s four at %2"));
    case LineShape::Kind::OpenFour: return at(tr("%1’s open four at %2"));
    default: return {};
    }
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
    case Verdict::Opening: return tr("Opening stone");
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

QString StudyWording::explanation(const ReviewedMove& reviewed, Stone viewer)
{
    const Prospect& best = reviewed.assessment->best;
    const Verdict verdict = reviewed.verdict();
    if (verdict == Verdict::Opening)
        return StepWording::explanation(reviewed, viewer);
    if (isError(verdict))
        return ReasonWording::blame(reviewed, viewer);
    if (best.score.isLoss())
        return tr("There was no defence left.");
    if (reviewed.assessment->reply.score.isWin())
        return sentences(tr("The game was as good as lost already."), ReasonWording::allowedWin(reviewed));
    if (!best.score.isWin() && reviewed.assessment->isInDoubt &&
        reviewed.chanceBefore() - reviewed.chanceAfter() >= inaccuracyCost)
        return tr("The chances fall here, but a longer search did not confirm a mistake.");
    if (!best.score.isWin() || reviewed.assessment->reply.line.empty())
        return {};
    if (verdict == Verdict::Best)
        return tr("%1.").arg(proven(best.score, reviewed.mover()));
    return (reviewed.assessment->reply.score.isLoss()
                ? tr("This still wins, but %1 was quicker.")
                : tr("This keeps a clear lead, but %1 was a forced win."))
        .arg(toQString(reviewed.bestMove()));
}

QString StudyWording::judgement(const ReviewedMove& reviewed)
{
    if (!isError(reviewed.verdict()) && !reviewed.isCommendable())
        return explanation(reviewed);
    return sentences(tr("%1.").arg(verdict(reviewed.verdict())), explanation(reviewed));
}

QString StudyWording::headline(const Review& review, Stone viewer)
{
    const Stone loser = review.loser();
    const auto turn = review.turningPoint();
    if (loser != Stone::None && review.isFinished && review.winner != opponent(loser))
        return viewer == opponent(loser)
                   ? tr("You stood better when the game ended")
                   : tr("%1 stood better when the game ended").arg(Wording::colour(opponent(loser)));
    if (const auto slip = review.keyError(); slip && !turn)
        return tr("The biggest slip was move %1").arg(*slip + 1);
    if (loser == Stone::None)
        return tr("An even game, with no mistakes");
    if (constexpr std::size_t fewMoves = 10; !turn && review.moves.size() < fewMoves)
        return tr("%1 is behind, with no clear mistake").arg(Wording::colour(loser));
    if (!turn)
        return tr("%1 fell behind little by little").arg(Wording::colour(loser));
    const double last = review.moves.back().chanceAfter();
    const bool isSlight =
        review.moves[*turn].verdict() == Verdict::Inaccuracy && review.moves[*turn].chanceAfter() > 0;
    if ((last > 0 && last < 1) || !review.isFinished || isSlight)
        return tr("The game turned at move %1").arg(*turn + 1);
    if (viewer == Stone::None)
        return tr("%1 lost at move %2").arg(Wording::colour(loser)).arg(*turn + 1);
    return (viewer == loser ? tr("You lost at move %1") : tr("Move %1 gave you the game")).arg(*turn + 1);
}

QString StudyWording::summary(const Review& review)
{
    const QString accuracies = tr("Accuracy: Black %1, White %2.")
                                   .arg(accuracy(review, Stone::Black), accuracy(review, Stone::White));
    const auto turn = review.turningPoint();
    return sentences(
        sentences(accuracies, turn ? tr("The game turned at move %1.").arg(*turn + 1) : QString()),
        credit(review));
}

QString StudyWording::credit(const Review& review)
{
    const QString engine = printable(review.engine());
    if (engine.isEmpty())
        return {};
    const bool hasSteps =
        std::ranges::any_of(review.moves, [](const ReviewedMove& each) { return !each.steps.empty(); });
    return (hasSteps ? tr("Estimates by %1; proofs and the opening by Wuzi.")
                     : tr("Estimates by %1, proofs by Wuzi."))
        .arg(engine);
}

QString StudyWording::earlyEnd(const Review& review)
{
    if (!review.illegal)
        return {};
    const Position& before = review.illegal->before;
    const Move move = review.illegal->move;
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

} // namespace wuzi
