#pragma once

#include "core/practice/authored.h"
#include "core/record/reading.h"
#include "core/study/motif.h"
#include "core/study/review.h"

namespace wuzi {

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
    // The rest are for lessons.
    /// The shape that the first motif names.
    MakeShape,
    /// Point at a point that is forbidden to Black.
    FindFoul,
    /// Any move that a review would not blame, with no game behind it.
    GoodMove,
    /// A stone that leaves the game about level.
    Balance,
    /// Point at a stone of the colour that stands better.
    ChooseColour
};

/// The name of a goal in files; empty for one that no file holds.
QString goalName(Goal goal);
std::optional<Goal> parseGoal(const QString& name);

/// A task for the side to move. The solver judges each move, unless an author has answered it.
struct Puzzle {
    Position position{};
    Goal goal = Goal::Unstated;
    /// The attacker's moves in the shortest win; for Goal::Defend, in the win that is threatened. 0 if an
    /// author has not said.
    int moves = 0;
    std::optional<int> difficulty{};
    /// From the user's file, as plain text.
    QString comment{};
    /// For Goal::Unstated: how the record goes on to its five. If the win is not forced yet, the puzzle
    /// begins where it is.
    std::vector<Move> sequel{};
    /// What happened in the game that the puzzle comes from.
    std::optional<ReviewedMove> mistake{};
    /// The ideas that it takes, the main one first.
    std::vector<Motif> motifs{};
    /// The opponent's, which led to the position.
    std::optional<Point> lastMove{};
    /// For a set-up position from the user's file.
    std::optional<Authored> authored{};

    bool isAttack() const
    {
        return goal == Goal::WinByFours || goal == Goal::WinByThreats || goal == Goal::FoulTrap ||
               goal == Goal::WinByQuietMove || goal == Goal::Win;
    }
    /// Whether the answer is a point to show, rather than a stone to play.
    bool isAnsweredByPointing() const { return goal == Goal::FindFoul || goal == Goal::ChooseColour; }
    bool hasMotif(Motif motif) const { return std::ranges::count(motifs, motif) != 0; }
    WinBy means() const
    {
        return goal == Goal::WinByFours || goal == Goal::FoulTrap ? WinBy::Fours : WinBy::Threats;
    }

    /// Empty if there is no author, or the author gives none.
    std::vector<Move> authorsAnswer() const
    {
        return authored ? authored->answer(position) : std::vector<Move>();
    }

    /// The position before a reviewed error, to be played again.
    static Puzzle fromMistake(const ReviewedMove& mistake);
    static Puzzle fromMistake(const Review& review, int index);
    /// The record's set-up position, or else the end of its main line. A line that ends in five is taken back
    /// to where the winner's threats began.
    static Puzzle fromRecord(const GameRecord& record);
    GameRecord toRecord() const;
    /// Only the goal and its length.
    void writeTaskTo(GameRecord& record) const;
};
using Puzzles = std::vector<Puzzle>;

/// Whether its stones are set up, rather than played from the first move.
bool startsFromSetUp(const GameRecord& record);
Puzzles puzzlesIn(const Games& games);
/// Easiest first.
Puzzles shippedPuzzles();

/// `puzzle` with the goal that the solver finds: a win by fours, a win by threats, or a defence against a
/// threat. If there is none of them, it is Goal::AsWritten where an author gives an answer, and else
/// Goal::Unstated. Blocks.
Puzzle withGoal(Puzzle puzzle, std::uint64_t nodes, const std::stop_token& stop = {});

} // namespace wuzi
