#pragma once

#include "core/engine/opening_judge.h"

namespace wuzi::gomocup {

struct BalanceRequest {
    Position position{};
    /// 1, or 2 for a stone of each colour.
    int stones = 1;
    /// The score to aim at, for the side that is to move now.
    int target = 0;
    std::vector<Point> excluded{};
};

/// The legal stones after which the score is nearest to the target; empty if every choice ends the game. It
/// weighs many briefly, then the better half for twice as long, until one is left or `stop` is asked for.
std::vector<Move> balancingStones(const BalanceRequest& request, Search& search, const OpeningEffort& effort,
                                  const std::stop_token& stop);

} // namespace wuzi::gomocup
