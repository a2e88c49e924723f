#pragma once

#include "core/puzzles/puzzle.h"
#include "core/study/hint.h"

namespace wuzi {

/// What comes of one move in a puzzle.
struct Judgement {
    enum class Kind : std::uint8_t {
        Solved,
        /// Right so far; `line` is the opponent's reply.
        GoesOn,
        /// Still a win, but a longer one; `line` is the reply.
        GoesOnSlowly,
        /// One of the points that are asked for, and not the last.
        OneOfThePoints,
        /// Not a win by the stated means, though the natural reply in `line` does not stop it.
        OtherMeans,
        /// It does not force, which leaves time for `line`.
        NoThreat,
        /// After `line` the attack has run out.
        Parried,
        /// The opponent wins by `line`.
        Loses,
        /// A review blames it, for the reasons in `reviewed`.
        Blamed,
        /// The solver met its limit.
        Undecided,
        /// Not the shape, the point or the colour that a lesson asks for; or not the author's answer, and no
        /// proven win.
        NotAsked
    };

    Kind kind = Kind::Undecided;
    /// What follows the move, as `kind` says.
    std::vector<Move> line{};
    /// While an attack goes on: the moves that it still needs.
    int movesLeft = 0;
    std::optional<ReviewedMove> reviewed{};
    /// Given where the task is about who stands better.
    std::optional<double> blacksChance{};
    /// What the puzzle's author says of the move.
    QString remark{};
    /// The move is right because the author says so.
    bool isAuthors = false;
    /// The move is right because it wins, though the author's answer is another.
    bool isOtherSolution = false;
    /// The solver cannot confirm the author's move, and finds that this one wins.
    std::optional<Move> rival{};

    bool goesOn() const { return kind == Kind::GoesOn || kind == Kind::GoesOnSlowly; }
    bool isRight() const { return kind == Kind::Solved || kind == Kind::OneOfThePoints || goesOn(); }
    bool isWrong() const
    {
        return kind == Kind::NoThreat || kind == Kind::Parried || kind == Kind::Loses ||
               kind == Kind::Blamed || kind == Kind::NotAsked;
    }
};

/// Knows what is right for one kind of goal. It keeps no state, and its calls block.
class Judge {
public:
    virtual ~Judge() = default;

    /// `nodes` limit each question that is put to the solver.
    virtual Judgement judge(const Puzzle& puzzle, Move move, std::uint64_t nodes,
                            const std::stop_token& stop) const = 0;
    /// A right move; empty if none is found.
    virtual std::optional<Move> findAnswer(const Puzzle& puzzle, const std::stop_token& stop) const = 0;
    /// The idea behind `answer`, which is right.
    virtual Hint explain(const Puzzle& puzzle, Move answer, const std::stop_token& stop) const
    {
        return hintFor(puzzle.position, answer, puzzle.isAttack(), stop);
    }
};

} // namespace wuzi
