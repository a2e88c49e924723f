#pragma once

#include "core/record/position_index.h"

namespace wuzi {

/// A library that the computer takes its moves from.
struct OpeningBook {
    /// The library's best legal move: one labelled as winning, then a marked one, then the first with a
    /// sequel. Moves labelled as losing are left to the computer's own judgement.
    std::optional<Point> choose(const Position& position) const;

    GameRecord library{};
    PositionIndex index{};
};

} // namespace wuzi
