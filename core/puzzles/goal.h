#pragma once

#include "core/engine/solver.h"

#include <QString>

namespace wuzi {

class Judge;

/// What a puzzle asks for.
enum class Goal : std::uint8_t {
    WinByFours,
    WinByThreats,
    Defend,
    /// A win by fours for White that needs a point forbidden to Black.
    FoulTrap,
    /// Any move that a review would not blame.
    Improve,
    /// For the solver to find out.
    Unstated,
    /// A quiet threat, and then a win by threats.
    WinByQuietMove,
    /// A win by any means, as an author sets it.
    Win,
    /// The author's comment is the task, and the author's answer the solution.
    AsWritten,
    /// One move that begins a win, in at most so many moves if that is a five or an open four.
    SpotWin,
    /// One move that leaves the opponent no win within so many moves.
    Hold,
    /// The shape that the first motif names.
    MakeShape,
    /// Point at a point that is forbidden to Black.
    FindFoul,
    /// A block of an open two or, if the opponent has none, an open two of one's own.
    GoodMove,
    /// A stone that leaves the game about level.
    Balance,
    /// Point at a stone of the colour that stands better.
    ChooseColour,
    /// A win by any moves, with at most so many stones.
    WinWithin,
    /// Point at every first move of such a win.
    FindWins,
    /// Point at every point that is forbidden to Black.
    FindFouls,
    /// Point at every point that the author lists. The comment says what they are.
    FindPoints,
    /// Another program's task, which Wuzi can show but not judge.
    Lacking
};

/// What differs between goals, apart from their wording.
struct GoalTraits {
    enum class Use : std::uint8_t {
        Anywhere,
        /// Only lessons set it, and its judge alone says what is right, even of a move that ends the game.
        Lessons,
        /// Only lessons set it, and the answer is a point to show, rather than a stone to play.
        LessonsByPointing,
        /// The answer is a set of points, which are shown in any order.
        EveryPoint
    };

    Goal goal;
    const char* name;
    const Judge& judge;
    /// What the moves of an attack are held to; empty if the goal is not to win.
    std::optional<WinBy> attack{};
    Use use = Use::Anywhere;

    /// Whether a puzzle's `moves` are a part of the task, which its judge holds every line to, the author's
    /// too.
    bool hasLimit = false;

    bool isForLessons() const { return use == Use::Lessons || use == Use::LessonsByPointing; }
};

const GoalTraits& traitsOf(Goal goal);

/// The name of a goal in files; empty for one that no file holds.
QString goalName(Goal goal);
std::optional<Goal> parseGoal(const QString& name);

} // namespace wuzi
