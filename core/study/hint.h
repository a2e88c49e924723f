#pragma once

#include "core/game/reach.h"
#include "core/study/forced_wins.h"
#include "core/study/shapes.h"

namespace wuzi {

/// A hint is given in this order.
enum class HintStep : std::uint8_t { Idea, Stones, Move };

/// Advice for the side to move.
struct Hint {
    enum class Idea : std::uint8_t {
        MakeFive,
        BlockFour,
        /// A forced win that begins with `motif`.
        Win,
        BlockThree,
        /// A four first, against an open three.
        CounterFour,
        /// The opponent threatens to win with `motif`.
        StopThreat,
        /// The move makes `motif`.
        Attack,
        /// The move blocks the first of `shapes`.
        Hinder,
        /// The move makes the first of `shapes`.
        Build,
        Develop,
        /// It is proven that there is no defence.
        Lost
    };

    Position position{};
    Move move{};
    Idea idea = Idea::Develop;
    std::optional<Motif> motif{};
    /// The stones to look at, which are all on the board.
    LineShapes shapes{};

    /// The stones are skipped where there are none, or the game is lost.
    HintStep stepAfter(HintStep step) const
    {
        return step == HintStep::Idea && !shapes.empty() && idea != Idea::Lost ? HintStep::Stones
                                                                               : HintStep::Move;
    }
};

// These calls block. Their limits are in nodes, so that a hint is as good on a slow machine as on a fast one.

/// It speaks of no win or loss beyond `reach`.
Hint findHint(const Position& position, const std::stop_token& stop = {}, Reach reach = Reach::Club);
/// The idea behind `move`, which is known to be good and, with `wins`, to win by force.
Hint hintFor(const Position& position, Move move, bool wins, const std::stop_token& stop = {},
             Reach reach = Reach::Club);
/// The idea behind `move`, which stops the opponent's win by `threat`.
Hint hintAgainst(const Position& position, Move move, std::span<const Move> threat);
/// The index of the last of `positions` where the side to move is not proven lost, and still has some hope.
std::optional<std::size_t> lastToBeSaved(std::span<const Position> positions,
                                         const std::stop_token& stop = {});

} // namespace wuzi
