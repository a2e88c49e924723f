#pragma once

#include "core/record/position_index.h"
#include "core/rules/opening.h"

namespace wuzi {

/// A library that the computer takes its moves from.
struct OpeningBook {
    /// The library's best way to take the turn. Of moves, that is one labelled as winning, then a marked one,
    /// then the first with a sequel. Those labelled as losing are left to the computer's own judgement, as is
    /// a step of the opening that the library does not hold.
    std::optional<OpeningAct> choose(const Position& position, const Opening& opening) const;
    /// Whether the library has any move there.
    bool goesOnFrom(const Position& position) const;
    /// Whether it has that move there, or a mirror image of it.
    bool holds(const Position& position, Move move) const;

    GameRecord library{};
    PositionIndex index{};
    /// A rehearsal varies its moves by this seed, and swaps only where the library does.
    std::optional<std::uint64_t> rehearsal{};
};

} // namespace wuzi
