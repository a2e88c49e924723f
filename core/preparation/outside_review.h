#pragma once

#include "core/preparation/analyst.h"
#include "core/study/reviewer.h"

namespace wuzi {

struct OutsideReview {
    /// After a failure it has only what was found before.
    Review review{};
    /// Why the engine did not finish; empty if it did, or was stopped.
    QString failure{};
};

/// reviewGame() with the estimates of `analyst`, at `time` for the first look at each move. `keep` hears what
/// the engine finds.
OutsideReview reviewWith(Analyst& analyst, const Review& review, std::chrono::milliseconds time,
                         const std::stop_token& stop, const std::function<void(const Review&)>& onProgress,
                         const std::function<void(const Discovery&)>& keep = {});

/// What the database is to keep of a review: its proofs.
std::vector<Discovery> discoveriesOf(const Review& review);

} // namespace wuzi
