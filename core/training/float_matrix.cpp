#include "core/training/float_matrix.h"

#include <cmath>
#include <numeric>

namespace wuzi::training {
namespace {

void addMultiple(std::span<float> sums, std::span<const float> values, float factor)
{
    for (std::size_t index = 0; index < sums.size(); ++index)
        sums[index] += factor * values[index];
}

float innerProduct(std::span<const float> first, std::span<const float> second)
{
    return std::transform_reduce(first.begin(), first.end(), second.begin(), 0.0F);
}

} // namespace

FloatMatrix FloatMatrix::identity(int size)
{
    FloatMatrix result(size, size);
    for (int index = 0; index < size; ++index)
        result[index][index] = 1;
    return result;
}

FloatMatrix FloatMatrix::transposed() const
{
    FloatMatrix result(m_columns, m_rows);
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column)
            result[column][row] = (*this)[row][column];
    }
    return result;
}

FloatMatrix FloatMatrix::operator*(const FloatMatrix& right) const
{
    FloatMatrix result(m_rows, right.m_columns);
    for (int inner = 0; inner < m_columns; ++inner) {
        for (int row = 0; row < m_rows; ++row)
            addMultiple(result[row], right[inner], (*this)[row][inner]);
    }
    return result;
}

void FloatMatrix::approach(const FloatMatrix& target, float share)
{
    for (std::size_t index = 0; index < m_numbers.size(); ++index)
        m_numbers[index] += share * (target.m_numbers[index] - m_numbers[index]);
}

void FloatMatrix::orthonormaliseRows()
{
    for (int done = 0; done < m_rows; ++done) {
        const std::span<float> unit = (*this)[done];
        const float length = std::sqrt(innerProduct(unit, unit));
        for (float& number : unit)
            number /= length;
        for (int row = done + 1; row < m_rows; ++row)
            addMultiple((*this)[row], unit, -innerProduct((*this)[row], unit));
    }
}

} // namespace wuzi::training
