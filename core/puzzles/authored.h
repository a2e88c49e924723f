#pragma once

#include "core/record/game_record.h"

namespace wuzi {

/// What the author of a puzzle has written from some point on: the answers, their replies, and the notes.
struct Authored {
    /// Where the author's lines go with `move`, if they count it as right. That is the first move given,
    /// unless others are marked as right: by TE, or by a word such as “right” or 正解 that stands alone in a
    /// comment or a name of their line.
    std::optional<Authored> afterRightMove(const Position& position, Move move) const;
    /// Where the author's lines go with the first reply that they give, if the author goes on from there.
    std::optional<Authored> afterReply(const Position& position) const;
    /// The first right move and all that follows it, as far as it is legal.
    std::vector<Move> answer(const Position& position) const;
    /// What the author says of `move`, right or wrong.
    QString remarkOn(const Position& position, Move move) const;
    Move move() const { return *record.tree.move(node); }

    GameRecord record{};
    /// NodeId::None once the play has left the author's lines.
    NodeId node = NodeId::None;
};

} // namespace wuzi
