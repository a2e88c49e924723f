#pragma once

#include "core/database/sql.h"

#include <QtEndian>

namespace wuzi {

// How numbers lie in the database's blobs.

template <typename Number>
void appendNumber(QByteArray& bytes, Number number)
{
    const Number stored = qToLittleEndian(number);
    bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
}

/// The number at `index`, in a blob of nothing but such numbers.
template <typename Number>
Number numberAt(QByteArrayView bytes, qsizetype index)
{
    constexpr qsizetype size = sizeof(Number);
    if ((index + 1) * size > bytes.size())
        throwDamaged();
    return qFromLittleEndian<Number>(bytes.data() + index * size);
}

} // namespace wuzi
