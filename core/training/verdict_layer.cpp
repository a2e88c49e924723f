#include "core/training/verdict_layer.h"

#include "core/training/float_vectors.h"

#include <algorithm>
#include <cmath>

namespace wuzi::training {
namespace {

using namespace engine;

/// In points. Beyond this a game is as good as decided, so a further swing is of no interest.
constexpr float decisiveScore = 1200;
/// Added to every swing, so that the logarithm of their mean has a floor.
constexpr float leastSwing = 3;
/// Bounds the pull of one surprise.
constexpr float largestSwingError = 30;

float logistic(float logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

float verdictOf(const Output<float>& output, const VerdictLayer::Units& units)
{
    return output.biases[0] + dot<headUnitCount>(output.weights.front().data(), units.data());
}

/// The swings are taken to be exponentially distributed. Returns the gradient.
float compareSwing(float logarithm, float points, Loss& loss)
{
    const float ratio = (std::max(points, 0.0F) + leastSwing) / usualSwing * std::exp(-logarithm);
    loss.add(logarithm + ratio);
    return swingWeight * std::max(1 - ratio, -largestSwingError);
}

/// A side that expects a share `s` of the point can draw at most twice the lesser of s and 1 - s of its
/// games.
float compareDraw(float logOdds, float share, bool isDrawn, Loss& loss)
{
    const float drawishness = logistic(logOdds);
    const float chance = std::clamp(drawishness * 2 * std::min(share, 1 - share), 1e-4F, 1 - 1e-4F);
    loss.add(-std::log(isDrawn ? chance : 1 - chance));
    return drawWeight * (1 - drawishness) * (isDrawn ? -1 : chance / (1 - chance));
}

} // namespace

VerdictLayer::VerdictLayer(const Verdicts& parameters, const Units& units, const Sample& sample,
                           Losses& losses)
    : m_parameters(parameters), m_units(units)
{
    if (!sample.winChance)
        return;
    const float logOdds = verdictOf(parameters.value, units);
    const float label = *sample.winChance;
    losses.value.add(std::log1p(std::exp(-std::abs(logOdds))) + std::max(logOdds, 0.0F) - label * logOdds);
    m_ofValue = logistic(logOdds) - label;

    if (sample.score) {
        const auto bounded = [](float points) { return std::clamp(points, -decisiveScore, decisiveScore); };
        const float swing = bounded(static_cast<float>(*sample.score)) - bounded(logOdds * pointsPerLogOdds);
        m_ofRise = compareSwing(verdictOf(parameters.rise, units), swing, losses.swing);
        m_ofFall = compareSwing(verdictOf(parameters.fall, units), -swing, losses.swing);
    }
    if (sample.isDrawn)
        m_ofDraw = compareDraw(verdictOf(parameters.draw, units), label, *sample.isDrawn, losses.draw);
}

void VerdictLayer::goBack(Verdicts& gradient, Units& ofUnits) const
{
    const auto through = [&](Output<float> Verdicts::*output, float ofVerdict) {
        (gradient.*output).biases[0] += ofVerdict;
        addScaled<headUnitCount>((gradient.*output).weights.front().data(), m_units.data(), ofVerdict);
        addScaled<headUnitCount>(ofUnits.data(), (m_parameters.*output).weights.front().data(), ofVerdict);
    };
    through(&Verdicts::value, m_ofValue);
    through(&Verdicts::rise, m_ofRise);
    through(&Verdicts::fall, m_ofFall);
    through(&Verdicts::draw, m_ofDraw);
}

} // namespace wuzi::training
