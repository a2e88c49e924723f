#include "core/engine/network/network_inputs.h"

#include <algorithm>

namespace wuzi::engine {

Traits traitsOf(int patternRow)
{
    const bool hasShapes = patternRow < Pattern::count;
    const ShapeSet& shapes = patternShapes()[hasShapes ? patternRow : 0];
    ShapeCode code = 0;
    for (int direction = 0; direction < directionCount; ++direction)
        code = withShape(code, direction, shapes[direction]);
    const int threat =
        hasShapes ? static_cast<int>(patternTable(false)[code].threat()) : patternRow - Pattern::count;
    const auto pair = [&](int first, int second) {
        const int high = static_cast<int>(shapes[second]);
        return threatCount + high * (high + 1) / 2 + static_cast<int>(shapes[first]);
    };
    return {threat, pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)};
}

Facts factsOf(const FastBoard& board, std::int16_t yes)
{
    Facts facts{};
    std::size_t next = 0;
    const auto add = [&](bool isTrue) { facts[next++] = static_cast<std::int16_t>(isTrue * yes); };
    const Side mover = board.toMove();
    add(board.rule() == Rule::Standard || board.rule() == Rule::Caro5);
    add(board.rule() == Rule::Caro || board.rule() == Rule::Caro5);
    add(board.hasFouls(mover));
    add(board.hasFouls(other(mover)));
    for (const Side side : {mover, other(mover)}) {
        for (const Threat threat : {Threat::Three, Threat::ThreePlus, Threat::DoubleThree, Threat::Four,
                                    Threat::FourPlus, Threat::FourThree, Threat::Winning}) {
            add(board.count(side, threat) >= 1);
            add(board.count(side, threat) >= 2);
        }
    }
    return facts;
}

int nearnessOf(int columns, int rows)
{
    const int longer = std::max(std::abs(columns), std::abs(rows));
    const int shorter = std::min(std::abs(columns), std::abs(rows));
    return longer < maxReach ? longer * (longer + 1) / 2 + shorter : 0;
}

Situation situationOn(const FastBoard& board)
{
    const Side waiter = other(board.toMove());
    if (board.count(waiter, Threat::Winning) != 0)
        return FacingThree;
    return board.count(waiter, Threat::FourThree) + board.count(waiter, Threat::DoubleThree) != 0 ? FacingFork
                                                                                                  : Calm;
}

} // namespace wuzi::engine
