#pragma once

#include "core/game/game_setup.h"
#include "core/record/game_record.h"

#include <QCoreApplication>

namespace wuzi {

/// The computer's levels, as the characters that a person meets.
class OpponentWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::OpponentWording)

public:
    /// A sentence on how it plays.
    static QString style(const PlayerChoice& computer);
    /// What it says, holding `colour`, when the game has got to `node`; mostly nothing. It speaks only of
    /// what has happened, and gives no threat of its own away.
    static QString remark(const PlayerChoice& computer, Stone colour, const GameRecord& game, NodeId node);

private:
    struct Lines {
        QString greeting;
        QString won;
        QString lost;
    };

    static Lines linesOf(const PlayerChoice& computer);
    static QString onMove(Stone colour, const GameRecord& game, NodeId node);
};

} // namespace wuzi
