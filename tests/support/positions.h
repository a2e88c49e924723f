#pragma once

#include "core/rules/notation.h"
#include "core/rules/position.h"

namespace wuzi::test {

inline Point at(std::string_view name)
{
    return parseMove(name).value().point();
}

inline Position played(std::string_view moves, Variant variant = {})
{
    Position position(variant);
    for (const Move move : parseMoves(moves).moves)
        position.play(move);
    return position;
}

inline Position setUp(std::string_view black, std::string_view white, Stone toMove, Variant variant = {})
{
    Position position(variant);
    for (const Move move : parseMoves(black).moves)
        position.setStone(move.point(), Stone::Black);
    for (const Move move : parseMoves(white).moves)
        position.setStone(move.point(), Stone::White);
    position.setToMove(toMove);
    return position;
}

} // namespace wuzi::test
