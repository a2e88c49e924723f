#pragma once

#include "core/training/float_matrix.h"

namespace wuzi::training {

/// Steers one matrix of parameters by SOAP, which is Adam along the principal axes of the gradient's rows and
/// columns. The network's inputs rise and fall together, so plain Adam spends its steps on a few directions.
class Soap {
public:
    Soap(int rows, int columns);

    /// What to take from the parameters, before the learning rate. Its numbers are about 1 at most.
    FloatMatrix stepFor(const FloatMatrix& gradient);

private:
    /// Of the rows, or of the columns.
    struct Axes {
        explicit Axes(int size) : covariance(size, size), directions(FloatMatrix::identity(size)) {}

        /// One step of power iteration.
        void realign();

        FloatMatrix covariance;
        /// One in each row.
        FloatMatrix directions;
    };

    Axes m_rows;
    Axes m_columns;
    FloatMatrix m_meanGradient;
    /// Along the axes.
    FloatMatrix m_meanSquare;
    int m_steps = 0;
};

} // namespace wuzi::training
