#include "core/training/track_layer.h"

namespace wuzi::training {
namespace {

using namespace engine;

HWY_INLINE Floats partnersOf(Floats signals)
{
    return hn::Reverse2(floats, signals);
}

} // namespace

TrackLayer::Signals TrackLayer::pool(std::span<const PointInputs> points)
{
    std::array<bool, trackCountOf(maxBoardSize)> isInSight{};
    for (const PointInputs& point : points) {
        for (const int track : point.tracks)
            isInSight[track] = true;
    }
    m_tracks.clear();
    for (int track = 0; track < std::ssize(isInSight); ++track) {
        if (isInSight[track]) {
            m_tracks.push_back(track);
            m_levels[track] = m_gradients[track] = {};
        }
    }
    for (std::size_t index = 0; index < points.size(); ++index) {
        for (int direction = 0; direction < directionCount; ++direction)
            addScaled<signalCount>(m_levels[points[index].tracks[direction]].data(),
                                   m_sent[index][direction].data(), 1.0F / trackDivisor);
    }

    Signals pooled{};
    forEachVector<signalCount>([&](std::size_t at) {
        Floats sum = hn::Zero(floats);
        for (const int track : m_tracks) {
            const Floats levels = clipped(load(&m_levels[track][at]));
            store(levels, &m_levels[track][at]);
            // Each pair gives its product, and the square of its second level.
            sum = hn::MulAdd(levels, hn::DupOdd(levels), sum);
        }
        store(sum / hn::Set(floats, poolDivisor), &pooled[at]);
    });
    return pooled;
}

void TrackLayer::findEchoes(const PointInputs& point, std::size_t index, float* echoes) const
{
    forEachVector<signalCount>([&](std::size_t at) {
        Floats sum = hn::Zero(floats);
        for (int direction = 0; direction < directionCount; ++direction)
            sum = hn::MulAdd(load(&m_sent[index][direction][at]),
                             partnersOf(load(&m_levels[point.tracks[direction]][at])), sum);
        store(sum, echoes + at);
    });
}

void TrackLayer::goBack(std::span<const PointInputs> points, std::span<const float> moveErrors,
                        const float* ofPool, const float* worth)
{
    for (std::size_t index = 0; index < points.size(); ++index) {
        for (int direction = 0; direction < directionCount && moveErrors[index] != 0; ++direction)
            addScaled<signalCount>(m_gradients[points[index].tracks[direction]].data(),
                                   m_sent[index][direction].data(), moveErrors[index]);
    }
    forEachVector<signalCount>([&](std::size_t at) {
        const Floats ofProducts = load(ofPool + at) / hn::Set(floats, poolDivisor);
        const Floats worths = load(worth + at);
        for (const int track : m_tracks) {
            const Floats levels = load(&m_levels[track][at]);
            const Floats ofOdd = ofProducts * levels;
            const Floats ofLevels = ofProducts * hn::DupOdd(levels) +
                                    hn::OddEven(ofOdd + partnersOf(ofOdd), hn::Zero(floats)) +
                                    partnersOf(load(&m_gradients[track][at]) * worths);
            store(unlessClipped(ofLevels, levels, maxFeature) * hn::Set(floats, 1.0F / trackDivisor),
                  &m_gradients[track][at]);
        }
    });
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Tracks tracks = points[index].tracks;
        forEachVector<signalCount>([&](std::size_t at) {
            const Floats ofEchoes = load(worth + at) * hn::Set(floats, moveErrors[index]);
            for (int direction = 0; direction < directionCount; ++direction) {
                float* sent = &m_sent[index][direction][at];
                const Floats ofSent = hn::MulAdd(ofEchoes, partnersOf(load(&m_levels[tracks[direction]][at])),
                                                 load(&m_gradients[tracks[direction]][at]));
                store(unlessClipped(ofSent, load(sent), maxFeature), sent);
            }
        });
    }
}

} // namespace wuzi::training
