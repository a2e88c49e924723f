#pragma once

#include "core/engine/network/weights.h"

#include <hwy/highway.h>

/// The trainer's arithmetic, on the vector instructions that it is compiled for. Every length is a multiple
/// of 16.
namespace wuzi::training {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, 16> floats;
using Floats = hn::Vec<decltype(floats)>;

template <int Length>
using Row = std::array<float, static_cast<std::size_t>(Length)>;

/// Calls `step` with the index of each vector's first lane.
template <int Length>
HWY_INLINE void forEachVector(auto step)
{
    static_assert(Length % hn::MaxLanes(floats) == 0);
    HWY_UNROLL(8)
    for (std::size_t first = 0; first < Length; first += hn::Lanes(floats))
        step(first);
}

HWY_INLINE Floats load(const float* from)
{
    return hn::LoadU(floats, from);
}

HWY_INLINE void store(Floats values, float* to)
{
    hn::StoreU(values, floats, to);
}

HWY_INLINE void addTo(float* sums, Floats values)
{
    store(load(sums) + values, sums);
}

HWY_INLINE Floats clipped(Floats sums)
{
    return hn::Clamp(sums, hn::Zero(floats), hn::Set(floats, engine::maxFeature));
}

/// `gradient` where `activation` lies strictly between 0 and `ceiling`, else 0.
HWY_INLINE Floats unlessClipped(Floats gradient, Floats activation, float ceiling)
{
    return hn::IfThenElseZero(hn::And(activation > hn::Zero(floats), activation < hn::Set(floats, ceiling)),
                              gradient);
}

template <int Length>
HWY_INLINE void addScaled(float* sums, const float* values, float factor)
{
    forEachVector<Length>([&](std::size_t at) {
        store(hn::MulAdd(load(values + at), hn::Set(floats, factor), load(sums + at)), sums + at);
    });
}

template <int Length>
HWY_INLINE float dot(const float* first, const float* second)
{
    Floats sums = hn::Zero(floats);
    forEachVector<Length>(
        [&](std::size_t at) { sums = hn::MulAdd(load(first + at), load(second + at), sums); });
    return hn::GetLane(hn::SumOfLanes(floats, sums));
}

template <int Inputs, int Outputs>
Row<Outputs> forward(const engine::Layer<float, Inputs, Outputs>& layer, const Row<Inputs>& inputs)
{
    Row<Outputs> outputs = layer.biases;
    for (int input = 0; input < Inputs; ++input)
        addScaled<Outputs>(outputs.data(), layer.weights[input].data(), inputs[input]);
    return outputs;
}

/// Adds to the layer's `gradient`, and returns that of its inputs.
template <int Inputs, int Outputs>
Row<Inputs> backward(const engine::Layer<float, Inputs, Outputs>& layer, const Row<Inputs>& inputs,
                     const Row<Outputs> ofOutputs, engine::Layer<float, Inputs, Outputs>& gradient)
{
    Row<Inputs> ofInputs;
    addScaled<Outputs>(gradient.biases.data(), ofOutputs.data(), 1);
    for (int input = 0; input < Inputs; ++input) {
        ofInputs[input] = dot<Outputs>(layer.weights[input].data(), ofOutputs.data());
        addScaled<Outputs>(gradient.weights[input].data(), ofOutputs.data(), inputs[input]);
    }
    return ofInputs;
}

} // namespace wuzi::training
