#include "core/training/fit.h"

#include "core/training/move_model.h"
#include "core/training/value_model.h"

namespace wuzi::training {

using namespace engine;

Weights fitWeights(const Samples& samples)
{
    Weights weights{};
    fitValues(samples.values, weights);
    fitMoves(samples.moves, weights);
    return weights;
}

Losses lossesOf(const Weights& weights, const Samples& samples)
{
    return {valueLoss(samples.values, weights), moveLoss(samples.moves, weights)};
}

std::string sourceOf(const Weights& weights)
{
    constexpr int perLine = unitCount;
    std::string text =
        "// Written by wuzi-train fit; see docs/engine.md.\n#include \"core/engine/weights.h\"\n\n"
        "// clang-format off\nconst wuzi::engine::Weights wuzi::engine::fittedWeights{";
    for (int index = 0; index < weight::count; ++index)
        text += (index % perLine == 0 ? "\n    " : " ") + std::to_string(weights[index]) + ',';
    return text + "\n};\n// clang-format on\n";
}

} // namespace wuzi::training
