#pragma once

#include "core/game/game_info.h"
#include "core/game/game_model.h"
#include "core/play/player.h"

namespace wuzi {

using PlayerFactory = std::function<std::unique_ptr<Player>(const PlayerChoice&)>;

/// The running players of the model's game, by the colours that they hold at the node on the board.
class Seating {
public:
    explicit Seating(const GameModel& model) : m_model(model) {}

    const GameSetup& setup() const { return m_setup; }
    Player& player(Stone colour) const { return *m_players[colour == Stone::Black ? 0 : 1]; }
    /// The record's, but with the swaps as they stand at the node on the board.
    GameInfo info() const;
    /// With the present game.
    int wins(Stone colour) const;

    /// For the model's new game. A player who is wanted again stays, so that an engine need not start anew.
    void seatPlayers(const PlayerFactory& engage);
    /// Hands the colours over if the opening has swapped them since the last call.
    void followSwaps();

private:
    const GameModel& m_model;
    GameSetup m_setup;
    /// Black's, and White's.
    std::array<std::unique_ptr<Player>, 2> m_players;
    bool m_isSwapped = false;
};

} // namespace wuzi
