#pragma once

#include "core/preparation/analyst.h"

namespace wuzi {

struct BalanceQuestion {
    Position position{};
    /// One, or one for each side.
    int moveCount = 1;
    std::chrono::milliseconds time{};
    /// For the first move, as excludedPoints() takes them.
    std::vector<Point> only{};
    std::vector<Point> unwanted{};
};

/// Moves that leave the game about level.
struct LevelLine {
    std::vector<Move> moves{};
    /// For the side that makes the first of them.
    double chance = 0;
    int depth = 0;
};

/// Blocks, and gives a few, the most level first, as if the other player were then to choose a colour. Wuzi's
/// engine finds them, and `analyst` has the last word. `keep` hears what it finds about them.
std::vector<LevelLine> findLevelLines(const BalanceQuestion& question, Analyst& analyst,
                                      const std::stop_token& stop,
                                      const std::function<void(int percent)>& onProgress,
                                      const std::function<void(const Discovery&)>& keep);

} // namespace wuzi
