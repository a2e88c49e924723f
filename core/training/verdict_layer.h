#pragma once

#include "core/training/losses.h"
#include "core/training/samples.h"

namespace wuzi::training {

/// The part of the Model that turns the head's units into verdicts, for one sample.
class VerdictLayer {
public:
    using Units = std::array<float, engine::headUnitCount>;
    using Verdicts = engine::Verdicts<float>;

    /// Compares each verdict with its label, if the sample has one.
    VerdictLayer(const Verdicts& parameters, const Units& units, const Sample& sample, Losses& losses);

    /// Adds to the gradient of the parameters, and to that of the units.
    void goBack(Verdicts& gradient, Units& ofUnits) const;

private:
    const Verdicts& m_parameters;
    const Units& m_units;
    // The gradient of each verdict.
    float m_ofValue = 0;
    float m_ofRise = 0;
    float m_ofFall = 0;
    float m_ofDraw = 0;
};

} // namespace wuzi::training
