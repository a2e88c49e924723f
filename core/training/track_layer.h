#pragma once

#include "core/training/float_vectors.h"
#include "core/training/samples.h"

namespace wuzi::training {

/// The part of the Model through which points on one track learn of each other, for one sample at a time.
/// Signals come in pairs, and what counts is a signal that meets its partner on a track.
class TrackLayer {
public:
    using Signals = Row<engine::signalCount>;
    using Sent = std::array<Signals, engine::directionCount>;

    /// The signals of a point, to be filled in before pool(). goBack() replaces them by their gradients.
    Sent& sent(std::size_t index) { return m_sent[index]; }
    /// What the tracks tell the head.
    Signals pool(std::span<const PointInputs> points);
    /// Writes each signal of a point times the level of its partner, summed over the point's tracks.
    void findEchoes(const PointInputs& point, std::size_t index, float* echoes) const;
    /// `worth` is what each echo added to a move's log odds.
    void goBack(std::span<const PointInputs> points, std::span<const float> moveErrors, const float* ofPool,
                const float* worth);

private:
    using ByTrack = std::array<Signals, engine::trackCountOf(maxBoardSize)>;

    alignas(64) std::array<Sent, maxBoardSize * maxBoardSize> m_sent;
    alignas(64) ByTrack m_levels;
    alignas(64) ByTrack m_gradients;
    /// Those that have a point in sight.
    std::vector<int> m_tracks;
};

} // namespace wuzi::training
