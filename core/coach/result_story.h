#pragma once

#include "core/people/stars.h"
#include "core/record/game_record.h"

#include <QCoreApplication>

namespace wuzi {

/// What is said at the end of a game: what the person did well, and what they have earned.
class ResultStory {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ResultStory)

public:
    /// Empty if `colour` neither made a winning shape nor blocked a threat.
    static QString didWell(const GameRecord& game, Stone colour);
    /// `computer` is the opponent in the game. Empty if it changed nothing.
    static QString earned(const Credit& credit, const PlayerChoice& computer);
    /// What each star is for, with those that are won filled in.
    static QString legend(Stars stars);
};

} // namespace wuzi
