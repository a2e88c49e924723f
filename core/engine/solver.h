#pragma once

#include "core/rules/position.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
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
    /// Any move. This tries Threats and then the full search, and never gives Kind::None for a live game.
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
    /// shortest: SolveLimits::plies settles that.
    std::vector<Move> line{};
    std::uint64_t nodes = 0;
    /// For a win or a loss: no defence lasts longer, the five included. `line` is one way, and may be
    /// shorter.
    int plies = 0;
};

/// Blocks until it has an answer or meets a limit. Any number of threads may call it at once.
/// A finished game is a Win, a Loss or, if drawn, None, with no line.
Solution solve(const Position& position, WinBy means, const SolveLimits& limits, std::stop_token stop = {});

/// A position in a whole proof. Positions that are reached in several ways are shared.
struct ProofTree {
    struct Branch {
        Move move;
        std::shared_ptr<const ProofTree> next;
    };

    /// The winner's one move, or the loser's replies with the most stubborn first. Any other reply leaves the
    /// winner a five or a win by fours.
    std::vector<Branch> branches{};
    /// In place of branches: the winner is to move, and wins by these fours.
    std::vector<Move> fours{};
    /// No defence lasts longer, the five included.
    int plies = 0;
    /// The moves below this position, each as often as it is reached.
    std::size_t moveCount = 0;

    /// The most stubborn defence, up to the five.
    std::vector<Move> mainLine() const;
};

/// Nobody could read a larger proof, and the loser's spare fours multiply one without bound.
inline constexpr std::size_t mostProofMoves = 500'000;

/// Bears out `solution`, a win or a loss in `position`, against every defence. Null if it was stopped, or is
/// larger than mostProofMoves. `onProgress` hears how many positions are done.
std::shared_ptr<const ProofTree> prove(const Position& position, const Solution& solution,
                                       const std::stop_token& stop = {},
                                       const std::function<void(std::size_t)>& onProgress = {});

} // namespace wuzi
