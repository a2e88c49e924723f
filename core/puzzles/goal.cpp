#include "core/puzzles/goal.h"

#include "core/puzzles/judges.h"

#include <algorithm>
#include <array>

namespace wuzi {
namespace {

const auto& goalTable()
{
    using enum GoalTraits::Use;
    static const auto table = std::to_array<GoalTraits>({
        {Goal::WinByFours, "fours", attackJudge, WinBy::Fours},
        {Goal::WinByThreats, "threats", attackJudge, WinBy::Threats},
        {Goal::Defend, "defend", defenceJudge},
        {Goal::FoulTrap, "trap", attackJudge, WinBy::Fours},
        {Goal::Improve, "", improvementJudge},
        {Goal::Unstated, "", defenceJudge},
        {Goal::WinByQuietMove, "quiet", quietAttackJudge, WinBy::Threats},
        {Goal::Win, "win", anyWinJudge, WinBy::Threats},
        {Goal::AsWritten, "written", anyWinJudge},
        {Goal::SpotWin, "", spottingJudge, WinBy::Threats},
        {Goal::Hold, "", holdingJudge},
        {Goal::MakeShape, "shape", shapeJudge, {}, Lessons},
        {Goal::FindFoul, "foul", foulJudge, {}, LessonsByPointing},
        {Goal::GoodMove, "good", goodMoveJudge, {}, Lessons},
        {Goal::Balance, "balance", balanceJudge, {}, Lessons},
        {Goal::ChooseColour, "colour", colourJudge, {}, LessonsByPointing},
        {Goal::WinWithin, "within", limitJudge, WinBy::AnyMeans, Anywhere, true},
        {Goal::FindWins, "wins", pointsJudge, {}, EveryPoint, true},
        {Goal::FindFouls, "fouls", pointsJudge, {}, EveryPoint},
        {Goal::FindPoints, "points", pointsJudge, {}, EveryPoint},
        {Goal::Lacking, "other", pointsJudge},
    });
    return table;
}

} // namespace

const GoalTraits& traitsOf(Goal goal)
{
    return *std::ranges::find(goalTable(), goal, &GoalTraits::goal);
}

QString goalName(Goal goal)
{
    return traitsOf(goal).name;
}

std::optional<Goal> parseGoal(const QString& name)
{
    const auto row = std::ranges::find(goalTable(), name, &GoalTraits::name);
    return name.isEmpty() || row == goalTable().end() ? std::nullopt : std::optional(row->goal);
}

} // namespace wuzi
