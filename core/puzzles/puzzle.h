#pragma once

#include "core/puzzles/authored.h"
#include "core/puzzles/goal.h"
#include "core/record/reading.h"
#include "core/rules/symmetry.h"
#include "core/study/motif.h"
#include "core/study/review.h"

namespace wuzi {

/// How the first attempt at a puzzle went.
enum class Attempt : std::uint8_t { Failed, Helped, Solved };

/// A task for the side to move. The solver judges each move, unless an author has answered it.
struct Puzzle {
    Position position{};
    Goal goal = Goal::Unstated;
    /// The attacker's moves in the shortest win; for Goal::Defend, in the win that is threatened; for a goal
    /// with a limit, that. 0 if an author has not said.
    int moves = 0;
    std::optional<int> difficulty{};
    /// The author's words, as plain text.
    QString comment{};
    /// For Goal::Unstated: how the record goes on to its five. If the win is not forced yet, the puzzle
    /// begins where it is.
    std::vector<Move> sequel{};
    /// What happened in the game that the puzzle comes from.
    std::optional<ReviewedMove> mistake{};
    /// The ideas that solving it takes, the main one first.
    std::vector<Motif> motifs{};
    /// The opponent's move that led to the position.
    std::optional<Point> lastMove{};
    /// The author's lines, where the puzzle is a set-up position from the user's file.
    std::optional<Authored> authored{};
    /// For Goal::SpotWin and Goal::Hold: a move that is known to be right.
    std::optional<Move> answer{};
    /// For Goal::FindPoints: those that the author lists.
    std::vector<Point> points{};
    /// Where every point is asked for: those that have been shown so far.
    std::vector<Point> found{};

    /// The most stones that a task can be limited to. One more would take a minute to judge.
    static constexpr int mostStones = 5;

    bool isAttack() const { return traitsOf(goal).attack.has_value(); }
    /// Whether the answer is a point to show, rather than a stone to play.
    bool isAnsweredByPointing() const
    {
        return traitsOf(goal).use == GoalTraits::Use::LessonsByPointing || asksForEveryPoint();
    }
    bool asksForEveryPoint() const { return traitsOf(goal).use == GoalTraits::Use::EveryPoint; }
    bool hasMotif(Motif motif) const { return std::ranges::count(motifs, motif) != 0; }
    WinBy means() const { return traitsOf(goal).attack.value_or(WinBy::Threats); }

    /// Empty if there is no author, or the author gives none.
    std::vector<Move> authorsLine() const
    {
        return authored ? authored->answer(position) : std::vector<Move>();
    }
    /// The author's line or points, whichever the task has a use for.
    std::vector<Move> authorsAnswer() const
    {
        if (goal == Goal::FindPoints)
            return {points.begin(), points.end()};
        return asksForEveryPoint() ? std::vector<Move>() : authorsLine();
    }

    /// The position before a reviewed error, to be played again.
    static Puzzle fromMistake(const Review& review, int index);
    /// The record's set-up position, or else the end of its main line. A line that ends in five is taken back
    /// to where the winner's threats began.
    static Puzzle fromRecord(const GameRecord& record);
    /// The same task on a turned or mirrored board. One with an author's lines or a sequel stays as it is.
    Puzzle turned(Symmetry symmetry) const;
    GameRecord toRecord() const;
    /// Only the goal and its length.
    void writeTaskTo(GameRecord& record) const;
};
using Puzzles = std::vector<Puzzle>;

/// The node whose position Puzzle::fromRecord() takes.
NodeId puzzleNode(const GameRecord& record);
/// Whether the puzzle's stones are set up, rather than played from the first move.
bool startsFromSetUp(const GameRecord& record);
Puzzles puzzlesIn(const Games& games);
/// The puzzles that come with Wuzi, easiest first.
Puzzles shippedPuzzles();

/// `puzzle` with the goal that the solver finds: a win by fours, a win by threats, a shorter one with quiet
/// moves, or a defence against a threat. If there is none of them, it is Goal::AsWritten where an author
/// gives an answer, and else Goal::Unstated. Blocks.
Puzzle withGoal(Puzzle puzzle, std::uint64_t nodes, const std::stop_token& stop = {});

} // namespace wuzi
