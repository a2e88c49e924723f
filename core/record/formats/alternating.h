#pragma once

#include "core/record/game_record.h"

namespace wuzi {

// Every format but SGF stores no colours: Black begins, and the sides take turns.

/// The moves that stand for `node` in such a format, after `played` earlier ones. Stones set up on the empty
/// board become moves, and passes fill the turns that nobody takes. Empty for a later set-up, which has no
/// such moves.
std::optional<std::vector<Move>> alternatingMoves(const GameRecord& game, NodeId node, qsizetype played);

struct AlternatingLine {
    std::vector<Move> moves;
    /// The node that each move stands for.
    std::vector<NodeId> nodes;

    /// How many moves come before the first pass.
    qsizetype lengthWithoutPasses() const;
};

/// The line from the root to `end`, as far as it can be written that way.
AlternatingLine alternatingLineTo(const GameRecord& game, NodeId end);
/// The main line, as moves that alternate.
AlternatingLine alternatingLine(const GameRecord& game);

} // namespace wuzi
