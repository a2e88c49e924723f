#pragma once

#include "core/game/game_info.h"

namespace wuzi::test {

inline GameRecord newGame(const GamePlan& plan, const QDateTime& start = {}, std::span<const Move> moves = {})
{
    return GameInfo{plan, start}.newRecord(moves);
}

inline GameRecord newGame(const GameSetup& setup, const QDateTime& start = {},
                          std::span<const Move> moves = {})
{
    return newGame(GamePlan{setup}, start, moves);
}

} // namespace wuzi::test
