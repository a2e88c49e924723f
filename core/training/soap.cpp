#include "core/training/soap.h"

#include <algorithm>
#include <cmath>

namespace wuzi::training {
namespace {

// The share of each running mean that one step renews.
constexpr float gradientRenewal = 0.05F;
constexpr float squareRenewal = 0.02F;
constexpr float covarianceRenewal = 0.01F;

constexpr int stepsPerRealignment = 10;
/// Keeps the axes independent where no gradient has been seen.
constexpr float leastVariance = 1e-5F;

} // namespace

void Soap::Axes::realign()
{
    float total = 1e-12F;
    for (int index = 0; index < covariance.rows(); ++index)
        total += covariance[index][index];
    FloatMatrix scaled(covariance.rows(), covariance.rows());
    scaled.approach(covariance, 1 / total);
    for (int index = 0; index < scaled.rows(); ++index)
        scaled[index][index] += leastVariance;
    directions = directions * scaled;
    directions.orthonormaliseRows();
}

Soap::Soap(int rows, int columns)
    : m_rows(rows), m_columns(columns), m_meanGradient(rows, columns), m_meanSquare(rows, columns)
{
}

FloatMatrix Soap::stepFor(const FloatMatrix& gradient)
{
    ++m_steps;
    const auto renewal = [&](float share) { return std::max(share, 1.0F / static_cast<float>(m_steps)); };
    const FloatMatrix transposed = gradient.transposed();
    m_rows.covariance.approach(gradient * transposed, renewal(covarianceRenewal));
    m_columns.covariance.approach(transposed * gradient, renewal(covarianceRenewal));
    if (m_steps < stepsPerRealignment || m_steps % stepsPerRealignment == 0) {
        m_rows.realign();
        m_columns.realign();
    }

    const FloatMatrix columnDirections = m_columns.directions.transposed();
    FloatMatrix square = m_rows.directions * gradient * columnDirections;
    for (float& number : square.numbers())
        number *= number;
    m_meanSquare.approach(square, renewal(squareRenewal));
    m_meanGradient.approach(gradient, gradientRenewal);

    FloatMatrix step = m_rows.directions * m_meanGradient * columnDirections;
    std::ranges::transform(
        step.numbers(), m_meanSquare.numbers(), step.numbers().begin(),
        [](float mean, float meanSquare) { return mean / (std::sqrt(meanSquare) + 1e-3F); });
    return m_rows.directions.transposed() * step * m_columns.directions;
}

} // namespace wuzi::training
