#pragma once

#include "core/game/reach.h"
#include "core/puzzles/puzzle.h"
#include "core/study/shapes.h"

namespace wuzi {

/// A move at which there was something to see, within a person's reach.
struct Moment {
    enum class Kind : std::uint8_t {
        FoundWin,
        Defended,
        MissedWin,
        /// The move allows a win, and another did not.
        Overlooked,
        Foul,
        /// The opponent's move, with which a win came within reach.
        TheirWin
    };

    bool isPraise() const { return kind <= Kind::Defended; }
    bool isError() const { return !isPraise() && kind != Kind::TheirWin; }
    /// The question to set on the board.
    Puzzle puzzle() const;
    /// What to play out from `before`: the move of the game or the missed one, and the win that follows by
    /// force.
    std::vector<Move> story() const;

    Kind kind = Kind::FoundWin;
    /// Among the moves of the review.
    int index = 0;
    Position before{};
    std::optional<Point> lastMove{};
    Move played{};
    Move answer{};
    /// The win that it is about, from the winner's first move, and how that goes.
    std::vector<Move> win{};
    WinningPlan plan{};
    /// The winner's moves in it, the five included.
    int moves = 0;
    /// For a defence: `answer` leaves no win within so many moves.
    int horizon = 0;
    /// Even `answer` is proven to lose, by a longer win.
    bool wasLost = false;
    /// The lesson that it belongs to.
    Motif idea = Motif::Five;
};

using Moments = std::vector<Moment>;

// These calls block. The review's moves need no assessments.

/// Every such move of `colour`, in order.
Moments allMoments(const Review& review, Stone colour, Reach reach, const std::stop_token& stop = {});

/// The error after which there was no way back, if `all` has one.
std::optional<Moment> mainError(const Moments& all, Reach reach);

/// At most three, one of them praise if any is due. A winner's begin with that, and anyone else's with the
/// main error.
Moments chooseMoments(const Review& review, Stone colour, Reach reach, const std::stop_token& stop = {});

} // namespace wuzi
