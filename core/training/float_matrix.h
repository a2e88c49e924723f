#pragma once

#include <span>
#include <vector>

namespace wuzi::training {

/// The little linear algebra that the optimiser needs, so that building Wuzi needs no library for it.
class FloatMatrix {
public:
    /// Of zeroes.
    FloatMatrix(int rows, int columns) : m_rows(rows), m_columns(columns), m_numbers(rows * columns) {}
    static FloatMatrix identity(int size);

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    /// Row by row.
    std::span<float> numbers() { return m_numbers; }
    std::span<const float> numbers() const { return m_numbers; }
    std::span<float> operator[](int row) { return numbers().subspan(row * m_columns, m_columns); }
    std::span<const float> operator[](int row) const { return numbers().subspan(row * m_columns, m_columns); }

    FloatMatrix transposed() const;
    FloatMatrix operator*(const FloatMatrix& right) const;
    /// Moves each number this `share` of the way to that of `target`.
    void approach(const FloatMatrix& target, float share);
    /// By Gram and Schmidt, from the first row down. The rows must be independent.
    void orthonormaliseRows();

private:
    int m_rows;
    int m_columns;
    std::vector<float> m_numbers;
};

} // namespace wuzi::training
