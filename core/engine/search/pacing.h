#pragma once

#include "core/engine/search.h"

namespace wuzi::engine {

/// Decides after each depth whether a move deserves more of the clock.
class Pacing {
public:
    explicit Pacing(std::chrono::milliseconds usualTime) : m_usualTime(usualTime) {}

    void noteDepth(Move best, Score score);
    /// No new depth is begun after this.
    std::chrono::milliseconds timeDeserved() const;

private:
    std::chrono::milliseconds m_usualTime;
    std::optional<Move> m_best;
    /// The changes of the best move, of which recent ones count most.
    double m_unrest = 1;
    /// Of the recent depths, in points.
    std::optional<double> m_meanScore;
    /// How far the last depth fell short of that.
    double m_fall = 0;
};

} // namespace wuzi::engine
