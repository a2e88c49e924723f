#pragma once

#include "core/rules/move.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wuzi {

/// "h8", or "pass". A point that no letter names, far off any board, gives "?".
std::string toString(Move move);
/// A position string: "h8i9j9".
std::string toString(std::span<const Move> moves);

struct ParsedMoves {
    std::vector<Move> moves;
    /// The text from the first thing that is not a move; empty if all was read. A view into the input.
    std::string_view unread;
};

/// Reads moves in either case, with or without white space, commas or semicolons between them.
/// Points are not checked against a board: "z99" is a move.
ParsedMoves parseMoves(std::string_view text);
/// The move, if `text` is exactly one.
std::optional<Move> parseMove(std::string_view text);

} // namespace wuzi
