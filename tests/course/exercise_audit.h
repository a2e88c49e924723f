#pragma once

#include "core/puzzles/puzzle.h"

namespace wuzi::test {

/// A move that an exercise of the course treats unfairly.
struct ExerciseFlaw {
    enum class Kind : std::uint8_t {
        /// It is accepted, and the full search proves that it loses.
        AcceptedLoss,
        /// It follows the lesson's words, and is refused for no reason that shows within three moves.
        HiddenReason
    };

    Move move;
    Kind kind;
};

/// Tries every legal point, and gives the first flaw. `nodes` are the full search's, for each accepted move.
/// Blocks.
std::optional<ExerciseFlaw> auditExercise(const Puzzle& exercise, std::uint64_t nodes);

} // namespace wuzi::test
