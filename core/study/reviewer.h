#pragma once

#include "core/engine/search.h"
#include "core/study/review.h"

namespace wuzi {

/// Another engine's judgement of positions.
struct SecondOpinion {
    QString engine{};
    /// How long the engine has for its first look at each move.
    std::chrono::milliseconds time{};
    /// Blocks. Empty if it gives no value, as most engines do for a forced move.
    std::function<std::optional<ScoredLine>(const Position&, std::chrono::milliseconds)> bestLine{};
};

/// What to spend on each move. Nodes give the same review on any machine; time, a review that ends in time.
struct ReviewEffort {
    static constexpr std::chrono::milliseconds usualTime{300};

    std::optional<std::chrono::milliseconds> time{};
    std::optional<std::uint64_t> nodes{};
    int threads = 1;
    /// If there is a second opinion, it has the last word on whatever Wuzi does not prove.
    const SecondOpinion* secondOpinion = nullptr;

    /// The nodes for the first look at each move. A move gets eight times as much, or more, before it is
    /// blamed.
    static constexpr std::uint64_t usualNodes = 20'000;
    static constexpr std::uint64_t deepNodes = 10 * usualNodes;
};

/// Assesses the moves of a blank `review` from the last to the first, so that what is proven later counts
/// earlier. It blocks; `onProgress` hears the review after each move. After a stop, the first moves have no
/// assessment.
Review reviewGame(Review review, const ReviewEffort& effort, const std::stop_token& stop = {},
                  const std::function<void(const Review&)>& onProgress = {});

} // namespace wuzi
