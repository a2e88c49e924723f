#pragma once

#include "core/engine/solver.h"

#include <functional>

namespace wuzi {

// These calls block. A win's stones are the winner's, the five included.

/// The stones that the winner places in a win of so many plies.
constexpr int winnersMoves(std::size_t plies)
{
    return static_cast<int>((plies + 1) / 2);
}

/// solve(), and then the search for a shorter win by the same means. A tenth of the limits goes to that, or
/// all that is left where the win can be shown to be the shortest. `onFirst` hears of a win before it is
/// shortened.
Solution solveShortest(const Position& position, WinBy means, const SolveLimits& limits,
                       const std::stop_token& stop = {},
                       const std::function<void(const Solution&)>& onFirst = {});

/// The shortest win with at most `stones`, by any moves, for the side to move. Kind::None is a proof that
/// there is none. The network has no part in it.
Solution solveWithin(const Position& position, int stones, const SolveLimits& limits,
                     const std::stop_token& stop = {});

struct FirstMoves {
    /// By column and then by row.
    std::vector<Point> points{};
    /// False if a limit came before every move was tried.
    bool areAll = false;
    std::uint64_t nodes = 0;
};

/// The moves that win with at most `stones`.
FirstMoves movesWinningWithin(const Position& position, int stones, const SolveLimits& limits,
                              const std::stop_token& stop = {});

/// For the side to move, against a win with at most `stones`: a Loss with the longest defence, or else None
/// with a reply that holds.
Solution defendWithin(const Position& position, int stones, const SolveLimits& limits,
                      const std::stop_token& stop = {});

} // namespace wuzi
