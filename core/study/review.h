#pragma once

#include "core/engine/search.h"
#include "core/game/reach.h"
#include "core/record/game_record.h"
#include "core/study/forced_wins.h"
#include "core/study/step_review.h"

namespace wuzi {

/// Opening is for a stone that an opening protocol places, where the strongest move is seldom the aim.
enum class Verdict : std::uint8_t { Best, Good, Opening, Inaccuracy, Mistake, Blunder, MissedWin };

/// The name of each verdict in files and in the output of wuzi-cli.
inline constexpr std::array verdictNames{"best",    "good",    "opening",   "inaccuracy",
                                         "mistake", "blunder", "missed_win"};

constexpr bool isError(Verdict verdict)
{
    return verdict >= Verdict::Inaccuracy;
}

/// A proven or estimated outcome, and the play that leads to it.
struct Prospect {
    /// As seen by the side that makes the line's first move.
    Score score{};
    std::vector<Move> line{};
    /// How a proven win is forced.
    WinBy means = WinBy::AnyMeans;

    bool operator==(const Prospect&) const = default;
};

/// What the engine established about one move. Verdicts and sentences follow from this.
struct Assessment {
    /// The mover's prospect before the move. Its line starts with the move itself unless another is better.
    Prospect best{};
    /// The opponent's prospect after the move.
    Prospect reply{};
    /// A longer look did not bear out what the scores suggest, so the move is not blamed.
    bool isInDoubt = false;
    /// Every other move is proven to lose.
    bool isOnlyMove = false;
    /// The engine that made the estimates; empty for Wuzi. Proofs are always Wuzi's.
    QString engine{};

    bool operator==(const Assessment&) const = default;
};

enum class ProtocolFit : std::uint8_t {
    Follows,
    /// The record does not say whether there was a protocol, or names one that Wuzi lacks.
    Unknown,
    /// This stone, or a step before it, is not allowed.
    Breaks
};

/// Verdict::Opening unless it has been judged an error.
Verdict verdictOf(const ReviewedStep& step);

struct ReviewedMove {
    NodeId node = NodeId::None;
    /// The position in which the move was made.
    Position before{};
    Move move{};
    /// Empty until the review gets here.
    std::optional<Assessment> assessment{};
    bool isProtocolMove = false;
    ProtocolFit fit = ProtocolFit::Follows;
    /// The steps of a protocol that can be judged: the stone's own, and those up to the next stone. The
    /// offers go with the fifth.
    std::vector<ReviewedStep> steps{};
    /// Black's chances before and after, where the protocol makes them other than those of free play. They
    /// are of the player who ends with that colour.
    std::optional<double> ruleChanceBefore{};
    std::optional<double> ruleChanceAfter{};
    /// Of whoever is told about it.
    Reach reach = Reach::Club;
    struct Rating {
        Verdict verdict;
        double chanceBefore;
        double chanceAfter;
    };
    /// What the assessment came to before it was cut to that reach, which changes only how a move is
    /// explained.
    std::optional<Rating> uncut{};

    Stone mover() const { return before.toMove(); }
    // The functions below need the assessment.
    Move bestMove() const;
    /// The mover's chances before and after the move.
    double chanceBefore() const;
    double chanceAfter() const;
    /// Verdict::Opening for a protocol's stone, whatever its steps were worth.
    Verdict verdict() const;
    /// The same, unless the step that placed it is an error. A swap, an offer or the pick among offers does
    /// not count.
    Verdict verdictOfStone() const;
    /// The same, unless any of its steps is an error: then the worst.
    Verdict verdictWithSteps() const;
    /// The costliest of the steps that are errors, of the player who ends with `colour` or of both; else
    /// null.
    const ReviewedStep* worstStep(Stone colour = Stone::None) const;
    /// Where the game was lost already: the block of a three or a four that the move does not even try.
    std::optional<Point> untriedBlock() const;
    /// Whether it may be called good. One that is only not blamed, as in a hopeless game, may not.
    bool isCommendable() const;
};

enum class Praise : std::uint8_t { None, OnlyMove, FoundWin };

/// The least share of the win chance that a blamed move costs.
inline constexpr double inaccuracyCost = 0.10;

/// The moves of one line of a record, up to the end of the game.
struct Review {
    std::vector<ReviewedMove> moves{};
    /// A move onto a stone or off the board, before which the review ends.
    std::optional<ReviewedMove> illegal{};

    /// The line ends where the game did.
    bool isFinished = false;
    /// Of a finished game. After a resignation or a fallen flag, it need not be who stood better.
    Stone winner = Stone::None;

    /// The line from the root to `end`, with no move assessed yet.
    static Review of(const GameRecord& record, NodeId end);

    /// Whether the two are of the same moves, at the same nodes and in the same positions.
    bool isOfSameLine(const Review& other) const;
    /// As it is told to someone of that reach: a longer proof is only an estimate, and a beginner is given
    /// no reason that cannot be drawn.
    Review seenWithin(Reach reach) const;
    int reviewedCount() const;
    /// The engine that made the estimates; empty for Wuzi.
    QString engine() const
    {
        return moves.empty() || !moves.back().assessment ? QString() : moves.back().assessment->engine;
    }
    bool isComplete() const { return !moves.empty() && reviewedCount() == std::ssize(moves); }
    /// As after a review by an earlier version, or a change of the opening rule.
    bool hasUnjudgedSteps() const;
    /// Gives the protocol's stones their chances, from the judgements of the steps.
    void followSteps();
    std::optional<int> indexOf(NodeId node) const;
    /// From 0 to 100, over the errors and the moves that were made with some hope; empty if there are none.
    std::optional<double> accuracy(Stone colour) const;
    Praise praiseAt(int index) const;
    /// The side that is lost, or nearly, after the last move; Stone::None if neither is.
    Stone loser() const;
    /// The error after which the loser's chances never came back. Empty if the game slid away without one, or
    /// was lost by then.
    std::optional<int> turningPoint() const;
    /// The turning point, or else the costliest error: the loser's, if there is a loser.
    std::optional<int> keyError() const;
    /// The indices of the mistakes, blunders and missed wins of `colour`, or of both for Stone::None.
    std::vector<int> mistakes(Stone colour = Stone::None) const;
    /// The same with the steps of the opening, by the moves that they go with. A move can be there twice.
    std::vector<int> mistakesWithSteps(Stone colour = Stone::None) const;
};

} // namespace wuzi
