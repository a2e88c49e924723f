#pragma once

#include "core/database/sql.h"
#include "core/rules/move.h"
#include "core/rules/variant.h"

#include <QtEndian>

namespace wuzi {

// How numbers and moves lie in the database's blobs.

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

/// Points come first, row by row. All codes fit nine bits.
inline constexpr std::uint16_t passCode = maxBoardSize * maxBoardSize;

constexpr std::uint16_t codeOf(Move move)
{
    return move.isPass() ? passCode : move.point().row * maxBoardSize + move.point().column;
}

constexpr Move moveCoded(int code)
{
    return code >= passCode ? Move::pass() : Move(Point{code % maxBoardSize, code / maxBoardSize});
}

} // namespace wuzi
