#pragma once

#include "core/net/ticket.h"
#include "core/play/table.h"

namespace wuzi::net {

/// Keeps the model's game and a shared game alike, in both directions.
class ModelMirror {
public:
    /// Gives one of my games, or null.
    using GameFinder = std::function<std::shared_ptr<SharedRecord>(const GameId&)>;

    ModelMirror(GameModel& model, Table& table, GameFinder findGame)
        : m_model(model), m_table(table), m_findGame(std::move(findGame))
    {
    }

    /// Whether the model is changing because of show().
    bool isShowing() const { return m_isShowing; }
    /// Brings the model to the ticket's game. What the other end has added arrives through its Player.
    void show(const Ticket& ticket);
    /// The next game to be shown is no rematch of the last.
    void forget() { m_shown.reset(); }
    /// `game`, with the deeds, times and result that the model has.
    SharedGame read(SharedGame game) const;

private:
    /// The nodes of the main line that hold a deed.
    std::vector<NodeId> deedNodes() const;
    bool canGrowInto(const SharedGame& game) const;
    void layOut(const Ticket& ticket);
    void showTimes(const SharedGame& game);

    GameModel& m_model;
    Table& m_table;
    GameFinder m_findGame;
    std::optional<SharedGame> m_shown;
    bool m_isShowing = false;
};

} // namespace wuzi::net
