#pragma once

#include "core/game/game_model.h"
#include "core/record/move_text.h"
#include "tests/support/positions.h"

#include <QTest>

namespace wuzi::test {

inline const QString blackWins = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
inline const QString whiteWins = "h8 a1 i8 a2 j8 a3 k8 a4 o15 a5";
/// Black is to move, and in Renju h8 is forbidden.
inline const QString doubleThreeOnH8 = "g8 a1 i8 a3 h7 a5 h9 a7";

inline void playAll(GameModel& model, const QString& moves)
{
    for (const Move move : readMoves(moves).moves)
        QVERIFY(model.play(move));
}

inline QString movesOf(const GameModel& model)
{
    return toQString(model.record().movesTo(model.currentNode()));
}

} // namespace wuzi::test
