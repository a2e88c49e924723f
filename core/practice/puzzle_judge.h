#pragma once

#include "core/practice/puzzle.h"
#include "core/study/hint.h"

namespace wuzi {

// These calls block. They take the puzzle as it stands now, after the moves made so far.

/// For each question put to the solver: a second or two, and thirty times what a shipped puzzle needs.
inline constexpr std::uint64_t judgingNodes = 1'000'000;

struct Judgement {
    enum class Kind : std::uint8_t {
        Solved,
        /// Right so far; `line` is the opponent's reply.
        GoesOn,
        /// Still a win, but a longer one; `line` is the reply.
        GoesOnSlowly,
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
    /// From the position after the move.
    std::vector<Move> line{};
    /// While an attack goes on: the moves that it still needs.
    int movesLeft = 0;
    std::optional<ReviewedMove> reviewed{};
    /// Where the task is about who stands better.
    std::optional<double> blacksChance{};
    /// What the puzzle's author says of the move.
    QString remark{};
    /// It is right because the author says so.
    bool isAuthors = false;
    /// It is right because it wins, though the author's answer is another.
    bool isOtherSolution = false;

    bool goesOn() const { return kind == Kind::GoesOn || kind == Kind::GoesOnSlowly; }
    bool isRight() const { return kind == Kind::Solved || goesOn(); }
    bool isWrong() const
    {
        return kind == Kind::NoThreat || kind == Kind::Parried || kind == Kind::Loses ||
               kind == Kind::Blamed || kind == Kind::NotAsked;
    }
};

/// `move` must be legal, unless the puzzle is answered by pointing.
Judgement judgeMove(const Puzzle& puzzle, Move move, const std::stop_token& stop = {},
                    std::uint64_t nodes = judgingNodes);

/// The full search's score for the side that plays `move`.
Score scoreOfMove(const Position& position, Move move, std::uint64_t nodes, const std::stop_token& stop = {});

/// What hints are made of.
struct Clue {
    /// A right move; empty if the solver found none.
    std::optional<Move> move{};
    /// What the opponent threatens, where the task is not an attack.
    ForcedWin threat{};
    /// What is behind the move, and the stones to look at.
    Hint idea{};
};

Clue findClue(const Puzzle& puzzle, const std::stop_token& stop = {});

/// `puzzle` after a move that goes on, and the reply in its `judgement`.
Puzzle afterExchange(Puzzle puzzle, Move move, const Judgement& judgement);
/// The moves of both sides by which the clues solve `puzzle`; empty if the judge rejects one.
std::vector<Move> findSolution(Puzzle puzzle, const std::stop_token& stop = {});

} // namespace wuzi
