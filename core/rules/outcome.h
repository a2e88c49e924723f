#pragma once

#include "core/rules/point.h"
#include "core/rules/stone.h"

#include <vector>

namespace wuzi {

/// How a game ended. Resignation and those after it are not visible on the board. Recorded is a result that a
/// file states without a reason, and Forfeit the failure of an engine.
enum class Ending : std::uint8_t {
    None,
    Five,
    Foul,
    FullBoard,
    Passes,
    Resignation,
    Agreement,
    Recorded,
    Time,
    Forfeit
};

struct Outcome {
    Ending ending = Ending::None;
    /// Stone::None for a draw, and while the game goes on.
    Stone winner = Stone::None;
    /// The winning line, from end to end, when the ending is a five.
    std::vector<Point> line{};

    bool isOver() const { return ending != Ending::None; }
    bool operator==(const Outcome&) const = default;
};

} // namespace wuzi
