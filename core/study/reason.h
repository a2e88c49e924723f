#pragma once

#include "core/study/review.h"
#include "core/study/shapes.h"
#include "core/study/threats.h"

namespace wuzi {

/// Why a move is blamed, as something to see on the board.
struct Reason {
    enum class Kind : std::uint8_t {
        Foul,
        /// The move leaves a three or a four standing.
        Unanswered,
        WrongEnd,
        AllowsWin,
        MissesWin,
        WastesFour,
        WastesThree,
        /// The reply is a threat, where the mover had one to make or had just made one.
        LosesInitiative,
        /// The reply makes `named`.
        AllowsShape,
        /// The better move made `named`.
        MissesShape,
        /// The better move blocked the first of `shapes`.
        LeavesShape,
        /// No shape explains it.
        Positional
    };

    Kind kind = Kind::Positional;
    /// What is made on `point`.
    std::optional<Motif> named{};
    Point point{};
    /// The shapes to draw. Some of their stones may be still to come.
    LineShapes shapes{};
    /// The motif whose lesson would help.
    std::optional<Motif> lesson{};

    /// Whether the reason lies in what was not played, rather than in what the opponent can now do.
    bool isAboutBetterMove() const
    {
        return kind == Kind::MissesWin || kind == Kind::MissesShape || kind == Kind::LeavesShape;
    }
};

/// The name of each kind in the output of wuzi-cli.
inline constexpr std::array reasonNames{"foul",         "unanswered",   "wrong_end",    "allows_win",
                                        "misses_win",   "wastes_four",  "wastes_three", "loses_initiative",
                                        "allows_shape", "misses_shape", "leaves_shape", "positional"};

/// `reviewed` must have been assessed.
Reason reasonForBlame(const ReviewedMove& reviewed);

/// The opponent's four or open three that the move left standing, and that now wins the game.
std::optional<LineShape> unansweredThreat(const ReviewedMove& reviewed);

/// The lesson on stopping a win of that plan.
Motif defenceAgainst(const WinningPlan& plan);

} // namespace wuzi
