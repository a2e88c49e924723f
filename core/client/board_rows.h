#pragma once

#include "core/rules/position.h"

#include <span>
#include <vector>

namespace wuzi {

/// A row of BOARD: a stone, or a pass.
struct BoardRow {
    Move move;
    Stone colour;
};

/// The rows that give an engine `position`, which `moves` have led to. Engines take the colours and the side
/// to move from the order, so the last row is the opponent's, and under Renju the first is Black's. Passes
/// stand in where no stone can. With `alternates`, they also part any two stones of one colour, for the sake
/// of engines that count rows and ignore whose they are.
std::vector<BoardRow> boardRows(const Position& position, std::span<const Move> moves, bool alternates);

} // namespace wuzi
