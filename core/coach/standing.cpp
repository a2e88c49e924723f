#include "core/coach/standing.h"

#include "core/course/course.h"
#include "core/study/stored_review.h"

namespace wuzi {
namespace {

std::optional<Skill> skillOf(Motif idea)
{
    using enum Motif;
    switch (idea) {
    case Five:
    case OpenFour:
    case BlockFour:
    case BlockThree:
    case SplitThree: return Skill::SeeingThreats;
    case DoubleFour:
    case FourThree:
    case DoubleThree:
    case Trap: return Skill::TwoAtOnce;
    case FourChain:
    case ThreatChain:
    case QuietThreat: return Skill::ForcingWins;
    case RightEnd:
    case CounterFour:
    case Initiative:
    case StopDoubleThree:
    case StopFourThree:
    case StopChain: return Skill::Defence;
    default: return std::nullopt;
    }
}

} // namespace

StudiedGame StudiedGame::of(const GameId& id, const GameRecord& game, Stone colour, Reach reach,
                            const std::stop_token& stop)
{
    const Moments all = allMoments(readReview(game), colour, reach, stop);
    StudiedGame studied{id, game.result().winner == opponent(colour)};
    for (const Moment& each : all)
        studied.ideas[each.idea] += {1, each.isPraise() ? 1 : 0};
    const std::optional<Moment> main = mainError(all, reach);
    // A fallen flag is decided by no move, nor is a resignation that comes long after the error.
    const bool isPlayedOut = game.positionAt(game.tree.endOfLine(NodeId::Root)).outcome().isOver();
    const bool resignedSoon = main && game.result().ending == Ending::Resignation &&
                              std::ssize(game.mainLine()) <= main->index + 2 * main->moves;
    if (main && studied.isLoss && (isPlayedOut || resignedSoon))
        studied.decidedBy = main->idea;
    return studied;
}

Standing Standing::of(const Diary& diary, const QList<StudiedGame>& games)
{
    Standing standing;
    QMap<Motif, Diary::Tally> ideas = diary.motifs;
    QMap<Motif, QList<GameId>> decided;
    for (const StudiedGame& game : games) {
        standing.losses += game.isLoss ? 1 : 0;
        if (game.decidedBy)
            decided[*game.decidedBy] << game.id;
        for (const auto& [idea, tally] : game.ideas.asKeyValueRange())
            ideas[idea] += tally;
    }
    for (const auto& [idea, tally] : ideas.asKeyValueRange()) {
        if (const std::optional<Skill> skill = skillOf(idea))
            standing.skills[*skill] += tally;
    }
    for (const auto& [idea, lost] : decided.asKeyValueRange()) {
        if (!standing.advice || lost.size() > standing.advice->games.size())
            standing.advice = {idea, lost};
    }
    // One game may be chance.
    if (const std::optional<Motif> weakest = diary.weakestMotif();
        weakest && (!standing.advice || standing.advice->games.size() < 2))
        standing.advice = {*weakest};
    return standing;
}

Reach practisedReach(const Learner& learner)
{
    constexpr int improversRating = 1100;
    constexpr int clubRating = 1600;
    const int rating = learner.puzzles().hasRating() ? learner.puzzles().rating : 0;
    if (rating >= clubRating)
        return Reach::Club;
    const Course& course = Course::get();
    const int unitOfChains = course.lessons[course.lessonOn(Motif::FourChain).value()].unit;
    return rating >= improversRating || course.isUnitDone(unitOfChains, learner.diary()) ? Reach::Improver
                                                                                         : Reach::Beginner;
}

} // namespace wuzi
