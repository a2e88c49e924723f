#include "core/puzzles/puzzle_choice.h"

#include "core/study/shape_wording.h"
#include "core/text/wording.h"

namespace wuzi {
namespace {

/// A setting holds a place in this list, so new kinds go just before the last.
constexpr auto puzzleKinds = std::to_array<PuzzleChoice>({{},
                                                          {Goal::WinByFours},
                                                          {Goal::WinByThreats},
                                                          {Goal::Defend},
                                                          {Goal::FoulTrap},
                                                          {.motif = Motif::QuietThreat},
                                                          {.motif = Motif::DoubleThree},
                                                          {.motif = Motif::FourThree},
                                                          {.motif = Motif::DoubleFour},
                                                          {.motif = Motif::AttackFirst},
                                                          {.motif = Motif::SavingFours},
                                                          {.motif = Motif::RightEnd},
                                                          {.motif = Motif::SplitThree},
                                                          {.motif = Motif::Initiative},
                                                          {.motif = Motif::StopFourThree},
                                                          {Goal::WinWithin},
                                                          {.repeatsFailed = true}});
constexpr auto puzzleRules = std::to_array<std::optional<Rule>>({std::nullopt, Rule::Freestyle, Rule::Renju});

QString nameOfKind(const PuzzleChoice& kind)
{
    if (kind.motif)
        return ShapeWording::title(*kind.motif);
    if (!kind.goal)
        return kind.repeatsFailed ? PuzzleFilter::tr("Repeat failed puzzles")
                                  : PuzzleFilter::tr("All puzzles");
    switch (*kind.goal) {
    case Goal::WinByFours: return PuzzleFilter::tr("Win by fours");
    case Goal::WinByThreats: return PuzzleFilter::tr("Win by threats");
    case Goal::WinWithin: return PuzzleFilter::tr("Win within a few stones");
    case Goal::Defend: return PuzzleFilter::tr("Find the only defence");
    default: return ShapeWording::title(Motif::Trap);
    }
}

} // namespace

bool PuzzleChoice::fits(const Puzzle& puzzle) const
{
    const Rule its = puzzle.position.variant().rule;
    return goal.value_or(puzzle.goal) == puzzle.goal && rule.value_or(its) == its &&
           attacks.value_or(puzzle.isAttack()) == puzzle.isAttack() && (!motif || puzzle.hasMotif(*motif));
}

int PuzzleFilter::kindOf(Motif motif)
{
    auto kind = std::ranges::find(puzzleKinds, motif, &PuzzleChoice::motif) - puzzleKinds.begin();
    if (kind < std::ssize(puzzleKinds))
        return static_cast<int>(kind);
    Goal goal = motif >= Motif::BlockFour ? Goal::Defend : Goal::WinByFours;
    if (motif == Motif::Trap || motif == Motif::ThreatChain)
        goal = motif == Motif::Trap ? Goal::FoulTrap : Goal::WinByThreats;
    kind = std::ranges::find(puzzleKinds, goal, &PuzzleChoice::goal) - puzzleKinds.begin();
    return static_cast<int>(kind);
}

int PuzzleFilter::ruleOf(Rule rule)
{
    const Rule nearest = traitsOf(rule).restrictsBlack ? Rule::Renju : Rule::Freestyle;
    return static_cast<int>(std::ranges::find(puzzleRules, nearest) - puzzleRules.begin());
}

QStringList PuzzleFilter::kindNames()
{
    QStringList names;
    std::ranges::transform(puzzleKinds, std::back_inserter(names), nameOfKind);
    return names;
}

QStringList PuzzleFilter::ruleNames()
{
    QStringList names;
    for (const std::optional<Rule> rule : puzzleRules)
        names << (rule ? Wording::rule(*rule) : tr("Any rule"));
    return names;
}

PuzzleChoice PuzzleFilter::choice() const
{
    PuzzleChoice chosen = puzzleKinds[kind];
    // Only Renju has traps.
    if (chosen.goal != Goal::FoulTrap && !chosen.repeatsFailed)
        chosen.rule = puzzleRules[rule];
    return chosen;
}

} // namespace wuzi
