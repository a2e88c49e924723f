#pragma once

#include "core/record/game_record.h"
#include "core/record/opening_notes.h"
#include "core/rules/opening.h"
#include "core/text/renju_opening.h"

namespace wuzi {

// In a game in play, an act that places no stone is a node without a move, so undo, variations and SGF need
// know nothing of it.

/// Empty for a node that holds neither a stone nor another act.
std::optional<OpeningAct> actAt(const GameRecord& record, NodeId node);
/// The child of `node` that holds `act`, which is added if there is none. Not for placing a stone.
NodeId childWithAct(GameRecord& record, NodeId node, const OpeningAct& act);

/// A move or an act, and who made it.
struct Turn {
    NodeId node = NodeId::None;
    /// The colour that the player began the game with; Stone::None if the program dealt the stone.
    Stone firstColour = Stone::None;
};

struct OpeningHistory {
    /// A line that breaks the protocol is free from there on.
    Opening opening;
    std::vector<Turn> turns;

    /// Replays the line to `node` under the record's protocol.
    static OpeningHistory of(const GameRecord& record, NodeId node);
};

/// Of the line to `node`, if the game is Renju and has three stones there.
std::optional<RenjuOpening> renjuOpeningAt(const GameRecord& record, NodeId node);

/// The colour that the present holder of `colour` began with, and the other way round.
Stone beforeSwaps(Stone colour, const Opening& opening);

} // namespace wuzi
