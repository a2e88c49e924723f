#pragma once

#include "core/play/table.h"

namespace wuzi::test {

/// Stands in for the computer. It answers only when hurried, with the first vacant point, and never draws.
class ScriptedPlayer : public Player {
public:
    void requestMove(const PlayerRequest& asked) override { request = asked; }
    void offerDraw(const PlayerRequest& offer) override { emit drawAnswered(offer.number, false); }
    void awaitPerson(const Position& position) override { awaited = position; }
    void cancel() override { awaited.reset(); }
    void moveNow() override
    {
        const Board board = request.position.board();
        for (const Point point : board.points()) {
            if (board.isVacant(point)) {
                emit moveChosen(request.number, point);
                return;
            }
        }
    }

    PlayerRequest request;
    std::optional<Position> awaited;
};

inline std::unique_ptr<Player> scriptedPlayers(const PlayerChoice& choice)
{
    if (choice.isHuman())
        return std::make_unique<HumanPlayer>();
    return std::make_unique<ScriptedPlayer>();
}

} // namespace wuzi::test
