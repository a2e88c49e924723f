#pragma once

#include "core/rules/position.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace wuzi {

/// What every move of the winner must be.
enum class WinBy : std::uint8_t {
    /// A four (VCF).
    Fours,
    /// A four, or a three: a move that threatens a four which cannot be stopped (VCT).
    Threats,
    /// Any move. This tries Threats and then searches with the network, and never gives Kind::None for a live
    /// game.
    AnyMeans
};

struct SolveLimits {
    std::optional<std::chrono::milliseconds> time{};
    std::optional<std::uint64_t> nodes{};
    /// Only wins within so many plies count, the five included.
    std::optional<int> plies{};
};

struct Solution {
    enum class Kind : std::uint8_t {
        /// The side to move wins by the stated means.
        Win,
        /// Whatever it plays, the opponent wins by those means. WinBy::Fours does not look for this.
        Loss,
        /// Proven: it has no win by the stated means. It may have one by others; and it may be lost,
        /// if a limit came before that was proven.
        None,
        /// A limit or a stop came first.
        Unknown
    };

    Kind kind = Kind::Unknown;
    /// For a win or a loss: legal moves of both sides up to the five, with the longest defence that was
    /// found. Where Black's only block is a foul, Black plays elsewhere. The win is short, but may not be the
    /// shortest: see shortest_win.h.
    std::vector<Move> line{};
    std::uint64_t nodes = 0;
    /// For a win or a loss: no defence lasts longer, the five included. `line` is one way, and may be
    /// shorter.
    int plies = 0;
    /// It is proven that the winner has no quicker win, by any means.
    bool isShortest = false;
};

/// Blocks until it has an answer or meets a limit. Any number of threads may call it at once.
/// A finished game is a Win, a Loss or, if drawn, None, with no line.
Solution solve(const Position& position, WinBy means, const SolveLimits& limits, std::stop_token stop = {});

} // namespace wuzi
